import { ExitEvent } from "../components/exit.ts";
import { melody, type Sound, type SoundSet } from "./sound.ts";

/** Red's four notes make a chord, so that any path is a tune. */
const step = (note: string): Sound => melody("triangle", 0.07, note, 0.45);

export const exitSounds: SoundSet = {
  [ExitEvent.SteppedLeft]: step("E5"),
  [ExitEvent.SteppedRight]: step("G5"),
  [ExitEvent.SteppedUp]: step("C6"),
  [ExitEvent.SteppedDown]: step("C5"),
  [ExitEvent.GrumpyStepped]: [{ wave: "sawtooth", pitch: 185, slideTo: 123, seconds: 0.14, volume: 0.3 }],
  [ExitEvent.Caught]: [
    { wave: "noise", pitch: 500, slideTo: 120, seconds: 0.2 },
    ...melody("sawtooth", 0.14, "- G3 F#3 F3 E3", 0.3),
  ],
  [ExitEvent.ExitFound]: melody("square", 0.08, "- C5 E5 G5 C6 - G5 C6", 0.25),
  [ExitEvent.GameWon]: [
    ...melody("square", 0.1, "- C5 E5 G5 C6 - A5 - B5 C6 D6 - E6 - C6", 0.25),
    ...melody("triangle", 0.2, "- C4 E4 F4 G4 G3 C4 C4"),
  ],
};
