import { RunnerEvent } from "../components/runner.ts";
import { melody, pitchOf, type Sound, type SoundSet } from "./sound.ts";

const after = (seconds: number, sound: Sound): Sound =>
  sound.map((tone) => ({ ...tone, delay: seconds + (tone.delay ?? 0) }));

/** Good news rises and bad news falls, all in C major, so that sounds which overlap agree. */
export const runnerSounds: SoundSet = {
  [RunnerEvent.GoldTaken]: [
    ...melody("square", 0.05, "G5 C6", 0.16),
    { wave: "triangle", pitch: pitchOf("E6"), seconds: 0.26, delay: 0.1, volume: 0.4 },
  ],
  // The high tone waits for the last piece of gold to finish ringing.
  [RunnerEvent.LadderShown]: [
    ...after(0.16, melody("triangle", 0.05, "C6 E6 G6", 0.35)),
    { wave: "sine", pitch: pitchOf("C7"), seconds: 0.8, delay: 0.31, volume: 0.4 },
    { wave: "triangle", pitch: pitchOf("C6"), seconds: 0.6, delay: 0.31, volume: 0.2 },
  ],
  [RunnerEvent.DigStarted]: [
    { wave: "square", pitch: 1400, slideTo: 700, seconds: 0.03, delay: 0.04, volume: 0.12 },
    { wave: "noise", pitch: 1800, slideTo: 700, seconds: 0.1, delay: 0.04, volume: 0.45 },
    { wave: "noise", pitch: 1200, slideTo: 500, seconds: 0.1, delay: 0.14, volume: 0.35 },
  ],
  [RunnerEvent.DigCancelled]: melody("square", 0.05, "E3 C3", 0.16),
  // A pick rings on stone, swishes through air and thuds into whatever is in the way.
  [RunnerEvent.DigHitStone]: [
    { wave: "square", pitch: pitchOf("B5"), seconds: 0.03, volume: 0.12 },
    { wave: "sine", pitch: pitchOf("F6"), seconds: 0.2, volume: 0.25 },
  ],
  [RunnerEvent.DigFoundNothing]: [{ wave: "noise", pitch: 500, slideTo: 1600, seconds: 0.12, volume: 0.22 }],
  [RunnerEvent.DigBlocked]: melody("triangle", 0.06, "G3 - G3", 0.4),
  [RunnerEvent.DigBlockedByGuard]: melody("sawtooth", 0.06, "F3 B2", 0.15),
  [RunnerEvent.DigFromHandhold]: [{ wave: "triangle", pitch: 420, slideTo: 300, seconds: 0.14, volume: 0.3 }],
  [RunnerEvent.HoleOpened]: [
    { wave: "noise", pitch: 600, slideTo: 220, seconds: 0.14, volume: 0.35 },
    { wave: "triangle", pitch: 260, slideTo: 110, seconds: 0.1, volume: 0.35 },
  ],
  [RunnerEvent.HoleClosed]: [
    { wave: "triangle", pitch: 160, slideTo: 330, seconds: 0.08, volume: 0.3 },
    { wave: "noise", pitch: 700, seconds: 0.04, delay: 0.06, volume: 0.2 },
  ],
  [RunnerEvent.GuardTrapped]: [
    { wave: "square", pitch: pitchOf("G4"), slideTo: pitchOf("G2"), seconds: 0.16, volume: 0.18 },
    { wave: "noise", pitch: 350, seconds: 0.1, volume: 0.4 },
  ],
  [RunnerEvent.GuardClimbing]: melody("sawtooth", 0.06, "D3 F3 A3", 0.13),
  [RunnerEvent.GuardBuried]: [
    { wave: "noise", pitch: 900, slideTo: 150, seconds: 0.22, volume: 0.5 },
    ...after(0.08, melody("square", 0.06, "C4 G4 C5", 0.16)),
  ],
  [RunnerEvent.GuardReturned]: [
    { wave: "sawtooth", pitch: pitchOf("A2"), slideTo: pitchOf("A4"), seconds: 0.24, volume: 0.13 },
    { wave: "sine", pitch: pitchOf("E4"), slideTo: pitchOf("E5"), seconds: 0.24, volume: 0.2 },
  ],
  [RunnerEvent.GoldStolen]: melody("triangle", 0.06, "E5 B4 F4", 0.28),
  [RunnerEvent.GoldDropped]: melody("triangle", 0.04, "E6 - C6 E6", 0.2),
  [RunnerEvent.RunnerFell]: [{ wave: "sine", pitch: 880, slideTo: 392, seconds: 0.3, volume: 0.16 }],
  [RunnerEvent.RunnerLanded]: [
    { wave: "triangle", pitch: 220, slideTo: 80, seconds: 0.07, volume: 0.35 },
    { wave: "noise", pitch: 500, seconds: 0.05, volume: 0.18 },
  ],
  [RunnerEvent.RunnerStepped]: [{ wave: "noise", pitch: 900, seconds: 0.025, volume: 0.06 }],
  [RunnerEvent.RunnerLost]: [
    { wave: "noise", pitch: 1400, slideTo: 200, seconds: 0.2, volume: 0.45 },
    ...after(0.12, melody("square", 0.11, "B4 F4 D4 B3", 0.17)),
    { wave: "triangle", pitch: pitchOf("A3"), slideTo: pitchOf("A2"), seconds: 0.45, delay: 0.56, volume: 0.5 },
  ],
  [RunnerEvent.LevelWon]: [
    ...melody("square", 0.085, "G4 C5 E5 G5 - E5 A5 B5", 0.17),
    ...melody("triangle", 0.17, "C3 G3 F3 G3 C4", 0.45),
    { wave: "square", pitch: pitchOf("C6"), seconds: 0.5, delay: 0.68, volume: 0.17 },
    { wave: "triangle", pitch: pitchOf("E5"), seconds: 0.5, delay: 0.68, volume: 0.3 },
  ],
};
