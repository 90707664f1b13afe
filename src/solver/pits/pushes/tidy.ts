import type { Budget } from "../../budget.ts";
import { Positions } from "../../positions.ts";
import { type Board, type Position, Square } from "./board.ts";
import { NO_NODE, type Trail } from "./trail.ts";
import { Yard } from "./yard.ts";

/** Turning to another barrel costs as much as this many steps, so that he finishes one job before the next. */
const CHANGE_COST = 2;

/**
 * The shortest win that never has more than one barrel where it is not in some position of a known win, and its cost.
 * If the budget runs out, it goes that way as far as it has got, and then on as before.
 */
function shortcut(yard: Yard, known: readonly Position[], trail: Trail, budget: Budget): [Position[], number] {
  const { squares, board } = yard;
  const [highs, lows, players] = yard.keys;
  const [places, nearby] = [new Positions(), new Positions()];
  const isUsed = new Uint8Array(squares.length);
  for (const [index, { barrels, player }] of known.entries()) {
    yard.setOut(barrels);
    places.set(yard.high, yard.low ^ players[player], index + 1);
    for (const cell of barrels) {
      nearby.set(yard.high ^ highs[cell], yard.low ^ lows[cell], 1);
      isUsed[cell] = 1;
    }
  }
  const barrels = Int16Array.from(board.barrels);
  /** By cost: a node, the index of a barrel, and the step by which it is pushed. */
  const waiting: number[][] = [[NO_NODE, 0, 0]];
  const extra = (board.floor.length >> 8) + (barrels.length >> 5);
  let [furthest, furthestNode] = [0, 0];
  trail.clear(barrels.length);
  for (let cost = 0; cost < waiting.length && !budget.isSpent; cost++) {
    const pushes = waiting[cost] ?? [];
    for (let at = 0; at < pushes.length && trail.hasRoom() && !budget.isSpent; at += 3) {
      const parent = pushes[at];
      const moved = pushes[at + 1];
      if (parent !== NO_NODE) barrels.set(trail.barrelsAt(parent));
      const player = parent === NO_NODE ? board.player : barrels[moved];
      barrels[moved] += pushes[at + 2];
      yard.setOut(barrels);
      const { high, low } = yard;
      if (trail.seen.get(high, low ^ players[player]) !== 0) continue;
      trail.seen.set(high, low ^ players[player], 1);
      const node = trail.add(parent, barrels, player, 0);
      if (board.plates.every((cell) => squares[cell] === Square.Barrel)) return [trail.back(node).reverse(), cost];
      const place = places.get(high, low ^ players[player]);
      if (place > furthest) [furthest, furthestNode] = [place, node];
      budget.count(0);
      // A large board takes longer over each position.
      if (extra > 0) budget.charge(extra);
      const walks = yard.measureWalks(player);
      for (let index = 0; index < barrels.length; index++) {
        const from = barrels[index];
        for (let side = 0; side < 4; side++) {
          const step = board.steps[side];
          const to = from + step;
          if (walks[from - step] === 0 || squares[to] !== Square.Free || !isUsed[to]) continue;
          const [otherHigh, otherLow] = [high ^ highs[from], low ^ lows[from]];
          const isNear =
            nearby.get(otherHigh, otherLow) !== 0 ||
            barrels.some((cell) => nearby.get(otherHigh ^ highs[to] ^ highs[cell], otherLow ^ lows[to] ^ lows[cell]));
          if (!isNear) continue;
          const total = cost + walks[from - step] + (index === moved && node > 0 ? 0 : CHANGE_COST);
          waiting[total] ??= [];
          waiting[total].push(node, index, step);
        }
      }
    }
  }
  return [furthest === 0 ? [...known] : [...trail.back(furthestNode).reverse(), ...known.slice(furthest)], Number.NaN];
}

/** Takes the detours out of a win, which is its position at the start and after each push. */
export function tidy(board: Board, pushes: readonly Position[], trail: Trail, budget: Budget): Position[] {
  const opening = pushes.slice(0, board.mustPush ? 1 : 0);
  let positions = pushes.slice(opening.length);
  const yard = new Yard({ ...board, ...positions[0] });
  for (let least = Number.POSITIVE_INFINITY; ; ) {
    const [shorter, cost] = shortcut(yard, positions, trail, budget);
    positions = shorter;
    if (!(cost < least)) return [...opening, ...positions];
    least = cost;
  }
}
