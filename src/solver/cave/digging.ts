import { Tile } from "../../components/cave.ts";
import { Action } from "../../engine/game.ts";
import { type Ground, isItem, NOWHERE } from "./ground.ts";

/** What it costs to get past a rock that others will fall in to replace, for a miner who lets them. */
const COVERED_ROCK = 3;

const blastsTo = new Uint8Array(1024);
const cameFrom = new Int16Array(1024);

/**
 * A guess at the blasts that would join every item to the shaft that the miner is leaving, were nothing else to fall. It digs to the
 * cheapest item again and again, each time from all that it has dug so far.
 */
export function blastsNeeded(ground: Ground, shaft: readonly number[], isQuick: boolean): number {
  const { tiles, beside, width } = ground;
  const exits = new Set(ground.exitsFrom(shaft));
  const starts = exits.size > 0 ? exits : shaft;
  const waiting = [[...starts]];
  let total = 0;
  blastsTo.fill(255);
  for (const cell of starts) blastsTo[cell] = 0;
  let items = 0;
  for (let cell = 0; cell < tiles.length; cell++) if (isItem(tiles[cell])) items++;
  for (let blasts = 0; items > 0; ) {
    const cell = waiting[blasts]?.pop();
    if (cell === undefined) blasts++;
    if (cell === undefined || blastsTo[cell] < blasts) continue;
    if (isItem(tiles[cell])) {
      if (blasts > 0) {
        total += blasts;
        blasts = 0;
        for (let at = cell; blastsTo[at] > 0; at = cameFrom[at]) {
          blastsTo[at] = 0;
          waiting[0].push(at);
        }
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
        cost += isCovered && !isQuick ? COVERED_ROCK : 1;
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
