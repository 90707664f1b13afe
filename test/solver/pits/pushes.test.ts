import fc from "fast-check";
import { expect, it } from "vitest";
import { boardOf } from "../../../src/solver/pits/pushes/board.ts";
import { pressingBarrels } from "../../../src/solver/pits/pushes/corrals.ts";
import { Course } from "../../../src/solver/pits/pushes/distances.ts";
import { Matching } from "../../../src/solver/pits/pushes/matching.ts";
import { Traps } from "../../../src/solver/pits/pushes/traps.ts";
import { Way, Yard } from "../../../src/solver/pits/pushes/yard.ts";
import { hasOutsideLevels } from "../../support/shared.ts";
import { createWorld } from "../../systems/pits/support.ts";
import { board, microban } from "./support.ts";

function setOut(...rows) {
  const own = boardOf(createWorld(board(...rows)));
  const [yard, spare] = [new Yard(own), new Yard(own)];
  const course = new Course(spare, Way.Push);
  yard.enter(own.barrels, own.player);
  return { ...own, yard, spare, course, areas: yard.countAreas() };
}

it("the matching stays the cheapest as barrels move, and knows the cost of each next move", () => {
  const [SIZE, CELLS] = [4, 9];
  const distances = fc.array(fc.nat(20), { minLength: SIZE * CELLS, maxLength: SIZE * CELLS });
  const barrels = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8], { minLength: SIZE, maxLength: SIZE });
  fc.assert(
    fc.property(distances, fc.array(barrels, { minLength: 3 }), (values, positions) => {
      const table = Int32Array.from(values);
      const cheapest = ([cell, ...rest], free = [0, 1, 2, 3]) =>
        free.length === 0
          ? 0
          : Math.min(...free.map((target, at) => table[cell * SIZE + target] + cheapest(rest, free.toSpliced(at, 1))));
      const matching = new Matching(SIZE, CELLS);
      for (const cells of positions) {
        expect(matching.match(Int16Array.from(cells), table)).toBe(cheapest(cells));
        matching.release(cells[0]);
        expect(matching.costFrom(0)).toBe(cheapest(cells.with(0, 0)));
      }
    }),
  );
});

it("a barrel that shuts off a plate, and can only go inwards, must be pushed first", () => {
  const { yard, barrels, areas, course, player } = setOut("########", "#. $@  #", "#### $.#", "   #   #", "   #####");
  expect(pressingBarrels(yard, barrels, areas, course.open.alive)).toEqual([player - 1]);
});

it("a corral with nothing left to do presses nothing", () => {
  const { yard, barrels, areas, course } = setOut("########", "#  *@  #", "#### $.#", "   #   #", "   #####");
  expect(pressingBarrels(yard, barrels, areas, course.open.alive)).toBeUndefined();
});

it.each([
  [true, "#@$   $..#", "##########"],
  [false, "#@$   $..#", "###   ####", "  #####"],
])("two barrels in a passage are a trap unless he can get round one: %s", (isTrap, ...rows) => {
  const { yard, spare, course, player } = setOut("##########", ...rows);
  expect(new Traps(spare, course).catches(yard, player + 1, player, 1)).toBe(isTrap);
});

it.skipIf(!hasOutsideLevels)("no push of Microban's published solutions leads into a trap", () => {
  const trapped = microban().filter(({ map, solution }) => {
    const own = boardOf(createWorld(map));
    const [yard, spare] = [new Yard(own), new Yard(own)];
    const traps = new Traps(spare, new Course(spare, Way.Push));
    let { barrels, player } = own;
    return [...solution.toLowerCase()].some((letter) => {
      const step = own.steps["lrud".indexOf(letter)];
      player += step;
      if (!barrels.includes(player)) return false;
      barrels = barrels.with(barrels.indexOf(player), player + step);
      yard.enter(barrels, player);
      yard.countAreas();
      return traps.catches(yard, player + step, player, 4);
    });
  });
  expect(trapped).toEqual([]);
});
