import fc from "fast-check";
import { expect, it } from "vitest";
import { pitsLossCheck } from "../../../src/solver/pits/lost.ts";
import { pitsSolver } from "../../../src/solver/pits/solver.ts";
import { rightProgram } from "../../systems/pits/arbitraries.ts";
import { createWorld, level } from "../../systems/pits/support.ts";
import { exploreAll } from "./support.ts";

/** Set `PITS_RUNS` to try that many times as many levels. */
const SCALE = Number(process.env.PITS_RUNS ?? 1);

/** A walled or open room with these grounds and objects scattered over it, each list on cells of its own. */
function room(width, height, grounds, objects, programs = fc.constant([])) {
  const size = width * height;
  const places = fc.uniqueArray(fc.noBias(fc.nat(size - 1)), { minLength: 10, maxLength: 10 });
  const layer = (symbols, cells) =>
    Array.from({ length: size }, (_, cell) => symbols[cells.indexOf(cell)] ?? ".").join("");
  const rows = (text) => text.match(new RegExp(`.{${width}}`, "g")).join(" ");
  return fc.tuple(grounds, objects, places, places, programs).map(([below, above, low, high, texts]) => {
    const triggers = [
      ...[...below].map((symbol, at) => /[s1]/.test(symbol) && low[at]),
      ...[...above].map((symbol, at) => symbol === "?" && high[at]),
    ].filter((cell) => cell !== false);
    const sources = triggers.map((cell, at) => [
      `${(cell % width) + 1},${Math.floor(cell / width) + 1}`,
      texts[at] ?? "",
    ]);
    return level(rows(layer(below, low)), rows(layer(above, high)), Object.fromEntries(sources));
  });
}

const some = (first, symbols, most) =>
  fc.string({ unit: fc.constantFrom(...symbols), maxLength: most, size: "max" }).map((rest) => first + rest);

/** Checks the solver and the loss check against every position that a level has. */
function agreeWithExhaustiveSearch(levels, runs, least) {
  const seen = { winnable: 0, lost: 0 };
  fc.assert(
    fc.property(levels, (map) => {
      const world = createWorld(map);
      const positions = exploreAll(world, 2500) ?? [];
      const isLost = pitsLossCheck(map);
      for (const { bytes, canWin } of positions) {
        world.bytes.set(bytes);
        if (!isLost(world)) continue;
        if (canWin) throw new Error("A position that can be won was called lost.");
        seen.lost++;
      }
      // The positions that the loss check cannot settle are the ones that put a search to work.
      const open = positions.filter(({ bytes }) => {
        world.bytes.set(bytes);
        return !isLost(world);
      });
      for (const { bytes, canWin } of open.filter((_, index) => index % Math.ceil(open.length / 4) === 0)) {
        world.bytes.set(bytes);
        const obstacles = [];
        const moves = pitsSolver.solve(map, world, { seconds: 60, onObstacle: (obstacle) => obstacles.push(obstacle) });
        expect([moves !== undefined, obstacles.length]).toEqual([canWin, canWin ? 0 : 1]);
        if (canWin) seen.winnable++;
      }
    }),
    { numRuns: runs * SCALE },
  );
  expect(Math.min(seen.winnable, seen.lost)).toBeGreaterThanOrEqual(least);
}

it("plain boards are solved, or called lost, just as an exhaustive search says", () => {
  const two = room(5, 4, fc.constant("oo"), some("@$$", "#", 3));
  const three = room(5, 4, fc.constant("ooo"), some("@$$$##", "#", 2));
  agreeWithExhaustiveSearch(fc.oneof(two, three), 60, 3);
});

it("so are pits with water, arrows, boxes and gems", () => {
  agreeWithExhaustiveSearch(room(4, 3, some("o", "o~~:<>^vgbbr", 4), some("@$", "$xx##", 3)), 80, 10);
});

it("so are pits with programs", () => {
  const programs = fc.array(rightProgram, { minLength: 2, maxLength: 2 });
  agreeWithExhaustiveSearch(room(4, 4, some("os", "s1R~b", 2), some("@$##", "#?x", 3), programs), 50, 5);
});
