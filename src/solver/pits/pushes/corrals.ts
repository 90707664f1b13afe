import { Square } from "./board.ts";
import type { Yard } from "./yard.ts";

/**
 * A corral is floor that he is shut out of, with the barrels that fence it. Suppose that there is work to do in it,
 * that its fence can only be pushed inwards, and that he can make every such push now. Then one of them must come
 * sooner or later, and may as well come first. This gives those barrels, for the corral that begins as one area and
 * takes in whatever else stands in the way of a push.
 */
function pressingIn(yard: Yard, barrels: Int16Array, first: number, alive: Uint8Array): number[] | undefined {
  const { area, squares } = yard;
  const { steps, plates } = yard.board;
  const inside: number[] = [];
  const fence: number[] = [];
  const movable: number[] = [];
  const has = (cell: number): boolean =>
    squares[cell] === Square.Barrel ? fence.includes(cell) : inside.includes(area[cell]);

  function addArea(label: number): void {
    inside.push(label);
    for (const cell of barrels) {
      for (let side = 0; side < 4; side++) if (area[cell + steps[side]] === label) add(cell);
    }
  }

  function add(cell: number): void {
    if (has(cell)) return;
    if (squares[cell] === Square.Barrel) fence.push(cell);
    else addArea(area[cell]);
  }

  addArea(first);
  for (const barrel of fence) {
    for (let side = 0; side < 4; side++) {
      const from = barrel + steps[side];
      const to = barrel - steps[side];
      if (squares[from] === Square.Wall || !alive[to * 4 + side] || has(from)) continue;
      if (squares[to] === Square.Barrel && has(to)) continue;
      if (area[from] === 1 && area[to] === 1) return undefined;
      add(area[from] === 1 ? to : from);
      if (area[from] === 1 && squares[to] === Square.Free && !movable.includes(barrel)) movable.push(barrel);
    }
  }
  const hasWork = fence.some((cell) => !plates.includes(cell)) || plates.some((cell) => inside.includes(area[cell]));
  return hasWork ? movable : undefined;
}

/** The fewest barrels that need be pushed next, or undefined if no corral narrows it down. Areas must be counted. */
export function pressingBarrels(
  yard: Yard,
  barrels: Int16Array,
  areas: number,
  alive: Uint8Array,
): number[] | undefined {
  let fewest: number[] | undefined;
  for (let label = 2; label <= areas; label++) {
    const movable = pressingIn(yard, barrels, label, alive);
    if (movable && (!fewest || movable.length < fewest.length)) fewest = movable;
  }
  return fewest;
}
