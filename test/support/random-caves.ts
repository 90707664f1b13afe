import type { CaveLevel } from "../../src/components/cave.ts";
import { Dice } from "../../src/solver/dice.ts";

/**
 * A cave at rest, of chambers and tunnels under a strip of sky. Whatever is needed to hold up a roof is gold, or now
 * and then dynamite. It may well be impossible.
 */
export function randomCave(seed: number, size: number): CaveLevel {
  const dice = new Dice(seed);
  const cells = Array.from({ length: size }, (_, y) => Array(size).fill(y < 2 ? "." : "#"));
  const carve = (x: number, y: number): void => {
    if (cells[y]?.[x]) cells[y][x] = ".";
  };
  const centres = [[dice.below(size), 1]];
  for (let chambers = 2 + (size >> 3) + dice.below(3); chambers > 0; chambers--) {
    const [x, y] = [dice.below(size), 4 + dice.below(size - 4)];
    const [across, down] = [2 + dice.below(size >> 3), 1.5 + dice.below(2)];
    for (let dx = -across; dx <= across; dx++) {
      for (let dy = -2; dy <= 2; dy++) if ((dx / across) ** 2 + (dy / down) ** 2 <= 1) carve(x + dx, y + dy);
    }
    const [fromX, fromY] = dice.pick(centres);
    centres.push([x, y]);
    if (dice.below(5) === 0) continue;
    const gap = dice.below(3) === 0 ? fromY + Math.trunc((y - fromY) / 2) : -1;
    for (let row = Math.min(y, fromY); row <= Math.max(y, fromY); row++) if (row !== gap) carve(fromX, row);
    for (let column = Math.min(x, fromX); column <= Math.max(x, fromX); column++) {
      carve(column, y);
      carve(column, y - 1);
    }
  }
  const rows = cells.map((row, y) =>
    row.map((cell, x) => {
      const holdsRock = cell === "." && cells[y - 1]?.[x] === "#";
      if (holdsRock || (cell === "." && dice.below(40) === 0)) return dice.below(16) === 0 ? "!" : "$";
      return cell;
    }),
  );
  rows[0][0] = "&";
  return { name: `Seed ${seed}`, rows: rows.map((row) => row.join("")) };
}
