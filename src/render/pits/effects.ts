import { PitsEvent } from "../../components/pits.ts";
import { ART_SIZE, type Effect, type Sprite } from "../scene.ts";
import { generate } from "../sprite-edits.ts";

const MIDDLE = (ART_SIZE - 1) / 2;

/** One frame for each ink, from a test of whether a pixel is lit. Pixels are measured from the middle of the tile. */
function animate(inks: string, isLit: (x: number, y: number, frame: number) => boolean): Sprite[] {
  return Array.from(inks, (ink, frame) =>
    generate(ART_SIZE, ART_SIZE, (x, y) => (isLit(x - MIDDLE, y - MIDDLE, frame) ? ink : ".")),
  );
}

const ring = (inks: string, squash = 1): Sprite[] =>
  animate(inks, (x, y, frame) => Math.abs(Math.hypot(x, y * squash) - (3 + (4.5 * frame) / (inks.length - 1))) < 0.55);

/** Eight rays that fly outwards. */
const burst = (inks: string): Sprite[] =>
  animate(inks, (x, y, frame) => {
    const isOnRay = Math.abs(x) === Math.abs(y) || Math.min(Math.abs(x), Math.abs(y)) < 1;
    return isOnRay && Math.abs(Math.hypot(x, y) - 2.5 - frame * 1.5) < 1;
  });

/** Scattered specks that thin out. */
const specks = (inks: string): Sprite[] =>
  animate(inks, (x, y, frame) => ((x + MIDDLE + 3) ** 2 * 7 + (y + MIDDLE + frame * 2) ** 3) % (5 + frame * 6) === 1);

const DUST = animate("iFF", (x, y, frame) => Math.hypot(Math.abs(x) - 3 - frame, y - 6 + frame) < 1.7 - frame * 0.4);

export const PITS_EFFECTS: Readonly<Record<number, Effect>> = {
  [PitsEvent.Pushed]: { frames: DUST, seconds: 0.25 },
  [PitsEvent.Pulled]: { frames: ring("HBbc"), seconds: 0.3 },
  [PitsEvent.BarrelPlaced]: { frames: burst("HHBBb"), seconds: 0.4 },
  [PitsEvent.Splashed]: { frames: ring("HHzzA", 1.4), seconds: 0.45 },
  [PitsEvent.Fell]: { frames: DUST, seconds: 0.4, rise: 0.4 },
  [PitsEvent.GemTaken]: { frames: burst("HHYYy"), seconds: 0.4, rise: 0.5 },
  [PitsEvent.KeyTaken]: { frames: burst("HHYYy"), seconds: 0.4, rise: 0.5 },
  [PitsEvent.GemOn]: { frames: ring("HHYy"), seconds: 0.3 },
  [PitsEvent.GemOff]: { frames: ring("iIHH").toReversed(), seconds: 0.3 },
  [PitsEvent.ArrowLaid]: { frames: specks("Rrrs"), seconds: 0.3 },
  [PitsEvent.Unlocked]: { frames: burst("HYYyx"), seconds: 0.4 },
  [PitsEvent.Appeared]: { frames: specks("HHIIi"), seconds: 0.5 },
  [PitsEvent.Teleported]: { frames: ring("HHGgh"), seconds: 0.35 },
  [PitsEvent.LevelWon]: { frames: burst("HYHYy"), seconds: 0.7, rise: 1 },
};
