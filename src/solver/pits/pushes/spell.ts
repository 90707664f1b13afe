import { type Board, type Position, Square } from "./board.ts";
import { Way, Yard } from "./yard.ts";

/** The cell of the barrel that only the first position has. */
const onlyIn = (first: Position, second: Position): number | undefined =>
  first.barrels.find((cell) => !second.barrels.includes(cell));

/** Breaks hauls into single pushes. Gives the start, and the position after each push. */
export function pushesOf(board: Board, hauls: readonly Position[]): Position[] {
  const yard = new Yard(board);
  const pushes: Position[] = [board];
  for (const next of hauls) {
    const last = pushes[pushes.length - 1];
    const [from, to] = [onlyIn(last, next), onlyIn(next, last)];
    if (!from || !to) continue;
    yard.enter(next.barrels, next.player);
    const ends = yard.sidesOf(to);
    yard.enter(last.barrels, last.player);
    yard.squares[from] = Square.Free;
    yard.chart(from);
    yard.haul(from, yard.sidesOf(from), Way.Push);
    const own: Position[] = [];
    let side = board.steps.findIndex((_, end) => (ends & (1 << end)) !== 0 && yard.pushes[to * 4 + end] > 0);
    for (let cell = to; yard.pushes[cell * 4 + side] > 1; cell += board.steps[side]) {
      side = yard.arrival[cell * 4 + side];
      own.unshift({ barrels: last.barrels.with(last.barrels.indexOf(from), cell), player: cell + board.steps[side] });
    }
    pushes.push(...own);
  }
  return pushes;
}

/** The actions for some single pushes, with the shortest walks between them. */
export function actionsOf(board: Board, pushes: readonly Position[]): number[] {
  const yard = new Yard(board);
  const { steps } = board;
  return pushes.slice(1).flatMap((next, index) => {
    const { barrels, player } = pushes[index];
    const step = (onlyIn(next, pushes[index]) as number) - next.player;
    let side = steps.indexOf(step);
    const actions = [side + 1];
    if (player === next.player - step) return actions;
    yard.setOut(barrels);
    const walks = yard.measureWalks(player);
    for (let cell = next.player - step; cell !== player; cell -= steps[side]) {
      // Keeping straight on where he can makes a walk easier to follow.
      if (walks[cell - steps[side]] !== walks[cell] - 1)
        side = steps.findIndex((way) => walks[cell - way] === walks[cell] - 1);
      actions.unshift(side + 1);
    }
    return actions;
  });
}
