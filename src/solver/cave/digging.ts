import { MAX_CAVE_SIZE, Tile } from "../../components/cave.ts";
import { Action } from "../../engine/game.ts";
import { type Ground, isItem, NOWHERE } from "./ground.ts";

/** The cost of a way that rocks will close: past a rock that others rest on, or through a door. */
const CLOSING_WAY = 2;
const FAR = 255;

const blastsTo = new Uint8Array(MAX_CAVE_SIZE ** 2);
const cameFrom = new Int16Array(MAX_CAVE_SIZE ** 2);

/**
 * A guess at the blasts that it takes to get every item, were nothing else to fall. From the shaft that the miner is
 * leaving it digs to the cheapest item, and then to each next cheapest from all that it has dug so far. A door
 * is an item that holds up rock and has no way under it, so that it lets him through only once.
 */
export function blastsNeeded(ground: Ground, shaft: readonly number[], mindsDoors: boolean): number {
  const { tiles, beside } = ground;
  const exits = ground.exitsFrom(shaft);
  /** Cells to go on from, by their blasts. */
  let waiting: number[][] = [];
  let [total, items, hasChosenExit] = [0, 0, false];

  function startFrom(cells: number[]): void {
    waiting = [cells];
    blastsTo.fill(FAR);
    for (const cell of cells) {
      blastsTo[cell] = 0;
      cameFrom[cell] = NOWHERE;
    }
  }

  for (let cell = 0; cell < tiles.length; cell++) if (isItem(tiles[cell])) items++;
  startFrom(exits.length > 0 ? exits : [...shaft]);
  for (let blasts = 0; items > 0; ) {
    let cell = waiting[blasts]?.pop();
    if (cell === undefined) blasts++;
    if (cell === undefined || blastsTo[cell] < blasts) continue;

    let onward = blasts;
    if (isItem(tiles[cell])) {
      if (!hasChosenExit) {
        // He can leave the shaft by one side only.
        while (cameFrom[cell] !== NOWHERE) cell = cameFrom[cell];
        startFrom([cell]);
        [blasts, hasChosenExit] = [0, true];
        continue;
      }
      if (blasts > 0) {
        for (; blastsTo[cell] > 0; cell = cameFrom[cell]) {
          blastsTo[cell] = 0;
          waiting[0].push(cell);
        }
        [total, blasts] = [total + blasts, 0];
        continue;
      }
      items--;
      if (mindsDoors && ground.isLoaded(cell) && !ground.isOpen(beside[Action.Down][cell])) onward += CLOSING_WAY;
    }

    for (let way: number = Action.Left; way <= Action.Down; way++) {
      const next = beside[way][cell];
      if (next === NOWHERE) continue;
      let cost = onward;
      if (tiles[next] === Tile.Rock) cost += way !== Action.Down && ground.isLoaded(next) ? CLOSING_WAY : 1;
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
