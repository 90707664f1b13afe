import { CaveEvent } from "../components/cave.ts";
import { melody, type SoundSet } from "./sound.ts";

/** Smoke has no sound of its own: it is heard as the blast. */
export const caveSounds: SoundSet = {
  [CaveEvent.MinerStepped]: [{ wave: "noise", pitch: 900, seconds: 0.03, volume: 0.1 }],
  [CaveEvent.GoldTaken]: melody("triangle", 0.05, "B5 E6", 0.4),
  [CaveEvent.DynamiteTaken]: melody("square", 0.05, "G3 D4 G4", 0.25),
  [CaveEvent.Blasted]: [
    { wave: "noise", pitch: 1800, slideTo: 80, seconds: 0.6, volume: 0.9 },
    { wave: "sine", pitch: 130, slideTo: 35, seconds: 0.45, volume: 0.8 },
  ],
  [CaveEvent.NoDynamite]: [{ wave: "square", pitch: 150, slideTo: 120, seconds: 0.05, volume: 0.15 }],
  [CaveEvent.GoldDestroyed]: melody("sawtooth", 0.15, "- - E4 C4 A3 D#3", 0.25),
  [CaveEvent.RockLoosened]: [{ wave: "noise", pitch: 320, slideTo: 200, seconds: 0.16, volume: 0.3 }],
  [CaveEvent.RockLanded]: [
    { wave: "noise", pitch: 240, slideTo: 90, seconds: 0.18, volume: 0.45 },
    { wave: "sine", pitch: 100, slideTo: 45, seconds: 0.14 },
  ],
  [CaveEvent.CaveWon]: [
    ...melody("square", 0.09, "- - E5 G#5 B5 E6 - B5 E6", 0.25),
    ...melody("triangle", 0.18, "- E3 B3 G#3 E4"),
  ],
};
