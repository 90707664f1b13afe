/** Composes a map from motifs. Nothing is played here, so it may yet prove too hard, too easy or impossible. */
import { DEFAULT_SIZE, type RunnerLevel } from "../components/runner.ts";
import type { Dice } from "../solver/dice.ts";
import { layFloors } from "./floors.ts";
import { castActors, raiseExit, scatterGold } from "./furnish.ts";
import type { Grade } from "./grades.ts";
import { isWellConnected, needsDig } from "./inspection.ts";
import { buildLinks } from "./links.ts";
import { buildPiece, type Piece } from "./pieces.ts";
import { Site } from "./site.ts";
import { titleFor } from "./titles.ts";

export interface Draft {
  readonly level: RunnerLevel;
  readonly pieces: readonly Piece[];
  readonly needsDig: boolean;
}

const STOREYS = [
  [2, 5, 8, 11, 14],
  [2, 6, 10, 14],
  [3, 7, 10, 14],
  [3, 7, 11, 14],
  [4, 7, 10, 14],
];

/** Undefined if this roll of the dice came to nothing. */
export function compose(grade: Grade, isNarrow: boolean, dice: Dice): Draft | undefined {
  const size = isNarrow ? { width: 17 + dice.below(2), height: 16 } : DEFAULT_SIZE;
  const site = new Site(size, dice.pick(STOREYS), dice.below(3) === 0);
  const pieces: Piece[] = [];
  for (const choices of grade.motifs) {
    const piece = buildPiece(site, dice.pick(choices), dice);
    if (piece) pieces.push(piece);
  }
  if (pieces.length < 2) return undefined;
  layFloors(site, dice);
  if (!isWellConnected(site, buildLinks(site, dice)) || !raiseExit(site, dice)) return undefined;
  scatterGold(site, grade.gold, dice);
  const posts = pieces.flatMap(({ posts }) => posts);
  const actors = castActors(site, grade.guards, posts, dice);
  if (!actors) return undefined;
  const level: RunnerLevel = { name: titleFor(pieces[0].motif, dice), rules: "standard", rows: site.rows(actors) };
  return { level, pieces, needsDig: needsDig(site, [...actors.keys()]) };
}
