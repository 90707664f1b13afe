/** Composes a map from motifs. Nothing is played here, so it may yet prove too hard, too easy or impossible. */
import { type RunnerLevel, Tile } from "../components/runner.ts";
import type { Dice } from "../solver/dice.ts";
import { layFloors } from "./floors.ts";
import { castActors, raiseExit, scatterGold } from "./furnish.ts";
import type { Format, Grade } from "./grades.ts";
import { hasNoIdleLink, isTidy, isWellConnected, needsDig } from "./inspection.ts";
import { buildLinks } from "./links.ts";
import type { Motif } from "./motifs.ts";
import { EVEN_OUTLINES, OUTLINES } from "./outlines.ts";
import { buildPiece, type Piece } from "./pieces.ts";
import { hangRoof } from "./roof.ts";
import { Site } from "./site.ts";
import { titleFor } from "./titles.ts";

export interface Draft {
  readonly level: RunnerLevel;
  readonly pieces: readonly Piece[];
}

/** What a level is to have. It lasts for many tries, or only what is easiest to fit in would ever be made. */
export interface Plan {
  readonly grade: Grade;
  readonly format: Format;
  readonly motifs: readonly Motif[];
  readonly isMirrored: boolean;
}

/** A mirrored level has room for fewer motifs, since those at the sides come in pairs. */
const MIRRORED_PIECES = 2;
const LEAST_GOLD = 5;

export function makePlan(grade: Grade, format: Format, dice: Dice): Plan {
  return { grade, format, motifs: grade.motifs.map((choices) => dice.pick(choices)), isMirrored: dice.below(5) < 2 };
}

function chooseSite({ format, isMirrored }: Plan, dice: Dice): Site {
  const storeys = dice.pick(format.storeys);
  const size = { width: format.width - dice.below(2), height: Math.max(...storeys) + 2 };
  const outline = dice.pick(isMirrored ? EVEN_OUTLINES : OUTLINES);
  const side = dice.pick([-1, 1]);
  return new Site(size, storeys, (across, down, storey) => outline(side * across, down, storey), isMirrored);
}

/** Undefined if this roll of the dice came to nothing. */
export function compose(plan: Plan, dice: Dice): Draft | undefined {
  const site = chooseSite(plan, dice);
  const pieces: Piece[] = [];
  const leastPieces = plan.isMirrored ? MIRRORED_PIECES : plan.format.pieces;
  for (const motif of plan.motifs) {
    const piece = buildPiece(site, motif, dice);
    if (piece) pieces.push(piece);
    else if (pieces.length < leastPieces) return undefined;
  }
  layFloors(site, dice);
  const links = buildLinks(site, dice);
  if (!isWellConnected(site, links) || !isTidy(site) || !raiseExit(site, dice)) return undefined;
  scatterGold(site);
  if (site.cells.filter((cell) => site.tiles[cell] === Tile.Gold).length < LEAST_GOLD) return undefined;
  const posts = pieces.flatMap(({ posts }) => posts);
  const cast = castActors(site, plan.format.guards, posts, dice);
  if (!cast || !hasNoIdleLink(site, links, cast.runner)) return undefined;
  if (needsDig(site, [cast.runner, ...cast.guards]) !== plan.grade.needsDig) return undefined;
  if (dice.below(2) === 0) hangRoof(site, dice.pick([Tile.Brick, Tile.Wall]));
  const name = titleFor(dice.pick(pieces).motif, dice);
  return { level: { name, rules: "standard", rows: site.rows(cast) }, pieces };
}
