import { NOWHERE, ROW, type RunnerWorld, Tile } from "../../../components/runner.ts";
import type { Errand } from "./errand.ts";
import type { Leg } from "./legs.ts";

/** Trips that were hard to plan, by the cell of the gold that they get. Most can be made again from anywhere. */
export class TripBook {
  private readonly trips = new Map<number, readonly Leg[]>();

  /** It is kept only if it counts on no guard, hidden ladder or hole from before. */
  note(legs: readonly Leg[], errand: Errand): void {
    const dug = new Set(legs.map((leg) => leg.dug));
    const isSelfContained = legs.every(
      (leg) => leg.post === NOWHERE && !leg.isLadderShown && leg.deadlines.every(({ hole }) => dug.has(hole)),
    );
    if (!isSelfContained) return;
    for (const { takesGold, cell } of legs) if (takesGold && errand.isWanted[cell] === 1) this.trips.set(cell, legs);
  }

  forget(legs: readonly Leg[]): void {
    for (const { cell } of legs) if (this.trips.get(cell) === legs) this.trips.delete(cell);
  }

  /** A trip that does an errand without loss, from the position that `world` is in. */
  recall(world: RunnerWorld, errand: Errand): readonly Leg[] | undefined {
    return errand.wanted.map((cell) => this.trips.get(cell)).find((legs) => legs && isOpenTo(world, errand, legs));
  }
}

function isOpenTo(world: RunnerWorld, errand: Errand, legs: readonly Leg[]): boolean {
  const tiles = world.components.Terrain.tile.slice();
  let goldLeft = world.components.Tally.goldLeft[0];
  for (const { cell, takesGold, dug } of legs) {
    if (dug !== NOWHERE && tiles[dug - ROW] === Tile.Gold) return false;
    if (!takesGold || tiles[cell] !== Tile.Gold) continue;
    tiles[cell] = Tile.Empty;
    goldLeft--;
  }
  return goldLeft > 0 && errand.isPlain(legs[0].cell) && errand.lossAt(legs[legs.length - 1].cell, tiles) === 0;
}
