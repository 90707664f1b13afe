/** All are soft: the sound effects tell the player things, and must stand out. */
import type { Instrument } from "../score.ts";

export const REED: Instrument = { wave: "square", volume: 0.021 };
export const BRASS: Instrument = { wave: "sawtooth", volume: 0.033 };
export const FLUTE: Instrument = { wave: "triangle", volume: 0.045 };
export const BELL: Instrument = { wave: "sine", volume: 0.06, seconds: 1.8 };
export const WHISTLE: Instrument = { wave: "sine", volume: 0.021 };
export const HARP: Instrument = { wave: "triangle", volume: 0.042, seconds: 0.6 };
export const BANJO: Instrument = { wave: "square", volume: 0.024, seconds: 0.3 };
export const BASS: Instrument = { wave: "triangle", volume: 0.045 };

export const KICK: Instrument = { wave: "triangle", volume: 0.096, pitch: 190, slideTo: 55, seconds: 0.16 };
export const SNARE: Instrument = { wave: "noise", volume: 0.096, pitch: 2200, seconds: 0.13 };
export const SHAKER: Instrument = { wave: "noise", volume: 0.042, pitch: 7500, seconds: 0.05 };
