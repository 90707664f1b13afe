import { MAX_CAVE_SIZE, Tile } from "../../components/cave.ts";
import { Action } from "../../engine/game.ts";
import { type Ground, isItem, NOWHERE } from "./ground.ts";

/** The cost of a rock that others will fall in to replace: one blast for a quick miner, and more for the rest. */
const COVERED_ROCK = 2;
const FAR = 255;

const blastsTo = new Uint8Array(MAX_CAVE_SIZE ** 2);
const cameFrom = new Int16Array(MAX_CAVE_SIZE ** 2);

/**
 * A guess at the blasts that it takes to get every item, were nothing else to fall. From the shaft that the miner is
 * leaving it digs to the cheapest item, and then to each next cheapest from all that it has dug since.
 */
export function blastsNeeded(ground: Ground, shaft: readonly number[]): number {
  const { tiles, beside, width } = ground;
  const exits = ground.exitsFrom(shaft);
  /** Cells to go on from, by their blasts. */
  let waiting: number[][] = [];
  let [total, items, isFirst] = [0, 0, true];

  function startFrom(cells: number[]): void {
    waiting = [cells];
    blastsTo.fill(FAR);
    for (const cell of cells) blastsTo[cell] = 0;
  }

  for (let cell = 0; cell < tiles.length; cell++) if (isItem(tiles[cell])) items++;
  startFrom(exits.length > 0 ? exits : [...shaft]);
  for (let blasts = 0; items > 0; ) {
    const cell = waiting[blasts]?.pop();
    if (cell === undefined) blasts++;
    if (cell === undefined || blastsTo[cell] < blasts) continue;
    if (isItem(tiles[cell])) {
      if (isFirst || blasts > 0) {
        // He can leave the shaft by one side only, so the others are forgotten.
        if (isFirst) startFrom([cell]);
        for (let at = cell; blastsTo[at] > 0; at = cameFrom[at]) {
          blastsTo[at] = 0;
          waiting[0].push(at);
        }
        total += blasts;
        blasts = 0;
        isFirst = false;
        continue;
      }
      items--;
    }
    for (let way: number = Action.Left; way <= Action.Down; way++) {
      const next = beside[way][cell];
      if (next === NOWHERE) continue;
      let cost = blasts;
      if (tiles[next] === Tile.Rock) {
        const isCovered = way !== Action.Down && next >= width && tiles[next - width] === Tile.Rock;
        cost += isCovered ? COVERED_ROCK : 1;
      }
      if (cost >= blastsTo[next]) continue;
      blastsTo[next] = cost;
      cameFrom[next] = cell;
      waiting[cost] ??= [];
      waiting[cost].push(next);
    }
  }
  return total;
}

/** Whether the latest guess goes through a cell. */
export const isPlanned = (cell: number): boolean => blastsTo[cell] === 0;
