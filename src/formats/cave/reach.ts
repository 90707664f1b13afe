import type { CaveLevel } from "../../components/cave.ts";
import { minerStart } from "../../games/cave.ts";

/** Marks the rocks that could fall out of their cells: the top of each stack, as deep as the room to be made below. */
function findLooseRocks(cells: string, width: number, reached: Uint8Array): Uint8Array {
  const loose = new Uint8Array(cells.length);
  for (let bottom = cells.length - width; bottom < cells.length; bottom++) {
    let room = 0;
    for (let cell = bottom; cell >= 0; cell -= width) {
      if (cells[cell] !== "#") room = "$!".includes(cells[cell]) && !reached[cell] ? 0 : room + 1;
      else if (cells[cell - width] !== "#") {
        for (let depth = 0; depth < room && cells[cell + depth * width] === "#"; depth++) {
          loose[cell + depth * width] = 1;
        }
      }
    }
  }
  return loose;
}

/**
 * The cells, in reading order, that the miner might get to with no blast. It is generous: falling rock opens ways and
 * never closes them, so a cell that it leaves out truly needs dynamite.
 */
export function reachWithoutBlasting(level: CaveLevel): Uint8Array {
  const cells = level.rows.join("");
  const width = level.rows[0].length;
  const { x, y } = minerStart(level);
  const reached = new Uint8Array(cells.length);
  const found = [y * width + x];
  reached[found[0]] = 1;

  for (let count = 0; count < found.length; ) {
    count = found.length;
    const loose = findLooseRocks(cells, width, reached);
    for (const cell of found) {
      const column = cell % width;
      for (const next of [cell - width, cell + width, column > 0 ? cell - 1 : -1, column < width - 1 ? cell + 1 : -1]) {
        if (reached[next] !== 0 || (cells[next] === "#" && !loose[next])) continue;
        reached[next] = 1;
        found.push(next);
      }
    }
  }
  return reached;
}
