import { RunnerEvent } from "../../components/runner.ts";
import { ART_SIZE, type Effect, frames, type Sprite } from "../scene.ts";
import { generate, outline, overlay, pad, scatter } from "../sprite-edits.ts";

/** Effects are two tiles square. */
const SIZE = 2 * ART_SIZE;
const MIDDLE = SIZE / 2;
const FRAMES = 8;

interface Spray {
  /** One particle for each character. */
  readonly inks: string;
  /** Pixels below the middle of the tile that they start from. */
  readonly from?: number;
  /** Pixels that they fly across and down, at most. */
  readonly reachX: number;
  readonly reachY: number;
  /** Pixels that they are thrown up before falling back. */
  readonly toss?: number;
}

/** Particles that fly apart, slow down and shrink. */
function spray({ inks, from = 0, reachX, reachY, toss = 0 }: Spray): Sprite[] {
  return Array.from({ length: FRAMES }, (_, frame) => {
    const time = (frame + 1) / FRAMES;
    const pixels = new Map<number, string>();
    [...inks].forEach((ink, index) => {
      const angle = (2 * Math.PI * (index + 0.5)) / inks.length;
      const vigour = 0.6 + (scatter(index, inks.length) % 5) / 10;
      const spread = time * (2 - time) * vigour;
      const x = Math.round(MIDDLE - 1 + Math.cos(angle) * reachX * spread);
      const y = Math.round(
        MIDDLE - 1 + from + Math.sin(angle) * reachY * spread - toss * vigour * time * (3.6 - 3.2 * time),
      );
      const at = y * SIZE + x;
      for (const offset of time < vigour - 0.1 ? [0, 1, SIZE, SIZE + 1] : [0]) pixels.set(at + offset, ink);
    });
    return generate(SIZE, SIZE, (x, y) => pixels.get(y * SIZE + x) ?? ".");
  });
}

const [PLUS, ...DIGITS] = frames(`
  ... NNN .N. NNN NNN N.N NNN NNN NNN NNN NNN
  .N. N.N NN. ..N ..N N.N N.. N.. ..N N.N N.N
  NNN N.N .N. NNN .NN NNN NNN NNN .N. NNN NNN
  .N. N.N .N. N.. ..N ..N ..N N.N .N. N.N ..N
  ... NNN NNN NNN NNN ..N NNN NNN .N. NNN NNN
`);

/** Holds a score over a spray, and for as long again. */
function withPoints(burst: readonly Sprite[], points: number): Sprite[] {
  const glyphs = [PLUS, ...[...String(points)].map((digit) => DIGITS[Number(digit)])];
  const text = PLUS.map((_, row) => glyphs.map((glyph) => glyph[row]).join("."));
  const label = outline(pad(text, 1), "k");
  const labelled = (art: Sprite): Sprite => overlay(art, label, (SIZE - label[0].length) >> 1, 3);
  const alone = labelled(generate(SIZE, SIZE, () => "."));
  return [...burst.map(labelled), ...burst.map(() => alone)];
}

/** Closes in on the place where a guard will come back. */
export const RETURN_RING: readonly Sprite[] = spray({ inks: "AaAaAaAaAaAa", reachX: 15, reachY: 15 })
  .slice(2)
  .reverse();

const dust = spray({ inks: "WWWWWW", from: 7, reachX: 11, reachY: 1, toss: 2 });
const sparks = spray({ inks: "Gg*gGg*gGg", from: 2, reachX: 13, reachY: 12 });
const spilledGold = spray({ inks: "gGgGg", from: 4, reachX: 8, reachY: 2, toss: 7 });

export function runnerEffects(goldPoints: number, buryPoints: number): Record<number, Effect> {
  const rubble = spray({ inks: "aBAbaBAbai", from: -4, reachX: 13, reachY: 5, toss: 7 });
  return {
    [RunnerEvent.GoldTaken]: { frames: withPoints(sparks, goldPoints), seconds: 0.7, rise: 0.5 },
    [RunnerEvent.DigStarted]: {
      frames: spray({ inks: "BbTBbBdTb", from: -6, reachX: 11, reachY: 2, toss: 8 }),
      seconds: 0.35,
    },
    [RunnerEvent.HoleOpened]: {
      frames: spray({ inks: "BbdBbd", from: 6, reachX: 7, reachY: 1, toss: 6 }),
      seconds: 0.3,
    },
    [RunnerEvent.HoleClosed]: {
      frames: spray({ inks: "TBTBTB", from: -8, reachX: 10, reachY: 1, toss: 3 }),
      seconds: 0.25,
    },
    [RunnerEvent.GuardTrapped]: {
      frames: spray({ inks: "WBWBWB", from: -7, reachX: 12, reachY: 1, toss: 5 }),
      seconds: 0.3,
    },
    [RunnerEvent.GuardBuried]: { frames: withPoints(rubble, buryPoints), seconds: 0.8, rise: 0.4 },
    [RunnerEvent.GuardReturned]: { frames: spray({ inks: "A*aA*aA*a", reachX: 14, reachY: 14 }), seconds: 0.3 },
    [RunnerEvent.GoldStolen]: { frames: spilledGold, seconds: 0.3 },
    [RunnerEvent.GoldDropped]: { frames: spilledGold, seconds: 0.35 },
    [RunnerEvent.RunnerLanded]: { frames: dust, seconds: 0.25 },
    [RunnerEvent.RunnerLost]: { frames: spray({ inks: "*H*h*H*h", reachX: 14, reachY: 14 }), seconds: 0.35 },
    [RunnerEvent.LevelWon]: { frames: spray({ inks: "GH*gQGH*gQGH*g", reachX: 15, reachY: 15 }), seconds: 0.7 },
  };
}
