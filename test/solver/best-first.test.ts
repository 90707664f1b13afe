import fc from "fast-check";
import { expect, it } from "vitest";
import { allocateWorld, endLevel, Status, table } from "../../src/engine/world.ts";
import { searchBestFirst } from "../../src/solver/best-first.ts";
import { Budget } from "../../src/solver/budget.ts";
import { Positions } from "../../src/solver/positions.ts";

const GOAL = 7;

/** A walk from place 0 to the goal, along roads that are each `[from, to, length]`. */
function journey(roads) {
  const world = allocateWorld({ Traveller: table(1, { place: Int32Array }) }, 1);
  const { place } = world.components.Traveller;
  return {
    world,
    steps: () => [...roads.keys()].filter((road) => roads[road][0] === place[0]),
    play(road) {
      place[0] = roads[road][1];
      if (place[0] === GOAL) endLevel(world, Status.Won);
      return roads[road][2];
    },
    identity: () => place,
    estimate: () => 0,
    stage: () => place[0] % 2,
  };
}

function shortest(roads) {
  const lengths = Array(GOAL + 1)
    .fill(Number.POSITIVE_INFINITY)
    .with(0, 0);
  for (const _ of lengths)
    for (const [from, to, length] of roads) lengths[to] = Math.min(lengths[to], lengths[from] + length);
  return lengths[GOAL];
}

const anyRoads = fc.array(fc.tuple(fc.nat(GOAL - 1), fc.nat(GOAL), fc.integer({ min: 1, max: 9 })), {
  minLength: 12,
  maxLength: 24,
});
const search = (puzzle, aim, states) => searchBestFirst(puzzle, new Budget({ seconds: 60, states }), aim);

it("finds a win just when there is one, and puts the position back", () => {
  fc.assert(
    fc.property(anyRoads, (roads) => {
      const puzzle = journey(roads);
      const start = puzzle.world.bytes.slice();
      const steps = search(puzzle, { thrift: 0 });
      expect(puzzle.world.bytes).toEqual(start);
      if (shortest(roads) === Number.POSITIVE_INFINITY) expect(steps).toBe("exhausted");
      else expect([0, ...steps.map((road) => roads[road][1])]).toEqual([...steps.map((road) => roads[road][0]), GOAL]);
    }),
  );
});

it("with thrift, finds a win under a length just when there is one", () => {
  fc.assert(
    fc.property(anyRoads, fc.nat(20), (roads, under) => {
      const steps = search(journey(roads), { thrift: 1, under });
      if (shortest(roads) >= under) expect(steps).toBe("exhausted");
      else expect(steps.reduce((sum, road) => sum + roads[road][2], 0)).toBeLessThan(under);
    }),
  );
});

it("does not call it exhausted when the budget runs out", () => {
  const chain = Array.from({ length: GOAL }, (_, place) => [place, place + 1, 1]);
  expect(search(journey(chain), { thrift: 0 }, 3)).toBeUndefined();
});

it("a table of positions forgets nothing as it grows, and everything when cleared", () => {
  const positions = new Positions();
  const keys = Array.from({ length: 5000 }, (_, index) => [index % 7, Math.imul(index >> 1, 0x9e3779b1)]);
  for (const [index, [high, low]] of keys.entries()) positions.set(high, low, index + 1);
  expect(keys.map(([high, low]) => positions.get(high, low) - 1)).toEqual([...keys.keys()]);
  positions.clear();
  expect(keys.filter(([high, low]) => positions.get(high, low) !== 0)).toEqual([]);
});
