import { type Board, type Position, Square } from "./board.ts";
import { Yard } from "./yard.ts";

/** The fewest steps from each position to the next, which differs by one barrel at most, as actions. */
export function spellHauls(board: Board, positions: readonly Position[]): number[] {
  const yard = new Yard(board);
  const { squares, area } = yard;
  const { length } = squares;
  let { player } = board;
  return positions.slice(1).flatMap(({ barrels, player: end }, index) => {
    const from = positions[index].barrels.find((cell) => !barrels.includes(cell));
    const to = barrels.find((cell) => !positions[index].barrels.includes(cell));
    if (!from || !to) return [];
    yard.enter(barrels, end);
    squares[to] = Square.Free;
    const before = new Map([[from * length + player, -1]]);
    let last = 0;
    for (last of before.keys()) {
      const barrel = Math.floor(last / length);
      player = last % length;
      if (barrel === to && area[player] === 1) break;
      for (const step of board.steps) {
        const pushed = player + step === barrel ? barrel + step : barrel;
        const next = pushed * length + player + step;
        if (squares[player + step] === Square.Free && squares[pushed] === Square.Free && !before.has(next))
          before.set(next, last);
      }
    }
    const actions: number[] = [];
    for (let at = before.get(last) as number; at >= 0; last = at, at = before.get(at) as number) {
      actions.unshift(board.steps.indexOf((last % length) - (at % length)) + 1);
    }
    return actions;
  });
}
