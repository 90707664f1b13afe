import { describe, expect, test } from "vitest";
import { RunnerAction } from "../../../src/components/runner.ts";
import { formatScript, type Move } from "../../../src/engine/script.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { Budget } from "../../../src/solver/budget.ts";
import { Dice } from "../../../src/solver/dice.ts";
import { Expedition } from "../../../src/solver/runner/expedition.ts";
import { Burying } from "../../../src/solver/runner/guides/burying.ts";
import { Fetching } from "../../../src/solver/runner/guides/fetching.ts";
import { Freeing } from "../../../src/solver/runner/guides/freeing.ts";
import { Parking } from "../../../src/solver/runner/guides/parking.ts";
import { Recruiter } from "../../../src/solver/runner/recruiter.ts";
import { movesOf } from "../../../src/solver/runner/steps.ts";
import { Traveller } from "../../../src/solver/runner/traveller.ts";
import { Errand } from "../../../src/solver/runner/trips/errand.ts";
import { Atlas } from "../../../src/solver/runner/ways/atlas.ts";
import { start } from "../../support/runner.ts";

const PATIENCE = 2000;
const TRIES = 4;

/** Tries one tactic alone, since on maps this small a blind search would win too. Its steps are replayed in a new game. */
function perform(map, rules, tactic) {
  const { world } = start(map, { rules });
  const budget = new Budget({ seconds: Number.POSITIVE_INFINITY, states: 20_000 });
  const dice = new Dice(1);
  const atlas = new Atlas(world, budget);
  const expedition = new Expedition(world, budget, dice);
  const recruiter = new Recruiter(world, atlas, expedition, dice);
  const traveller = new Traveller(world, atlas, recruiter, budget, dice);
  const errand = new Errand(world, atlas, world.gold);
  const kit = { world, chart: atlas.hidden, errand, dice, expedition, recruiter, traveller };
  let steps: Move[] | undefined;
  for (let tries = 0; tries < TRIES && !steps; tries++) steps = tactic(kit);
  const states = start(map, { rules }).trace(formatScript(runnerGame, movesOf(steps || [])));
  return { steps, states, end: states.at(-1) };
}

const alone = ({ traveller, errand }) => traveller.travel(errand, false, 0, 1);
const overHeads = ({ traveller, errand }) => traveller.travel(errand, true, 0, 2);
const fetch = ({ world, chart, errand, recruiter }) =>
  recruiter.follow(new Fetching(world, chart, errand), errand, PATIENCE);
const guidedBy =
  (Guide) =>
  ({ world, chart, errand, dice, expedition }) =>
    expedition.run(new Guide(world, chart, errand, dice), PATIENCE);

const isUnderfoot = (guard, player) => Math.abs(guard.x - player.x) < 0.75 && Math.abs(guard.y - player.y - 1) < 0.1;
const ridden = (states) => states.flatMap(({ guards, player }) => guards.filter((guard) => isUnderfoot(guard, player)));

describe.each(["classic", "1983"])("under %s rules", (rules) => {
  test("a guard who is led into a gap is a bridge", () => {
    const map = `
      @@@@@@@@@@@S
      ..&......0$S
      @@@@@@.@@@@@`;
    const { states, end } = perform(map, rules, overHeads);
    expect(end.status).toBe("won");
    expect(ridden(states).length).toBeGreaterThan(0);
  });

  test("a guard at the foot of a shaft is a step to a ledge", () => {
    const map = `
      @@@@@@@@@@S
      H.&.@@@@@@S
      H@@.@@@@@@S
      H@@......$S
      H@@0@@@@@@@`;
    expect(perform(map, rules, alone).steps).toBeUndefined();
    const { states, end } = perform(map, rules, overHeads);
    expect(end.status).toBe("won");
    expect(ridden(states).length).toBeGreaterThan(0);
  });

  test("a courier brings gold from where the runner cannot go", () => {
    const map = `
      S@@@@@@@@@@@
      S@@@@@@.$..0
      S@@@@@@.@@@@
      S&..........
      ############`;
    const { states, end } = perform(map, rules, fetch);
    expect(states.some(({ guards }) => guards[0].carrying)).toBe(true);
    expect(end.goldLeft === 0 || end.map[3].includes("$")).toBe(true);
  });

  test("a guard who cannot be led to the gold is buried, and comes back above it", () => {
    const map = `
      S@@@@@@@.$..
      S@@@@@@@.@@@
      S@@@@@@@.@@@
      S.&........0
      ############`;
    const { states } = perform(map, rules, fetch);
    expect(states.some(({ guards }) => guards.length === 0)).toBe(true);
    expect(states.some(({ guards }) => guards[0]?.carrying)).toBe(true);
  });

  test("a guard is lured into a pit, and left there", () => {
    const map = `
      S@@@@@@@@@@@
      S.&.H......$
      @@@@H@@@@@@@
      @@@@H......0
      @@@@H@@.@@@@
      @@@@H@@.@@@@
      @@@@H@@@@@@@`;
    const { end } = perform(map, rules, guidedBy(Parking));
    expect(Math.round(end.guards[0].x)).toBe(7);
  });
});

describe.each(["standard", "classic", "1983"])("under %s rules", (rules) => {
  test("a guard is buried", () => {
    const map = `
      S@@@@@@@@@@...
      S@@@@@@@@@@.@@
      S...&........0
      ##############
      @@@@@@@@@@@@@@`;
    expect(perform(map, rules, guidedBy(Burying)).states.some(({ guards }) => guards.length === 0)).toBe(true);
  });

  test("the way out of a pocket is dug before the way in", () => {
    const map = `
      S@@@@@@
      S.&...@
      H@@@#@@
      H..@.@@
      H@#.$@@
      H..@@@@`;
    const { steps, end } = perform(map, rules, alone);
    expect(end.status).toBe("won");
    expect(steps.filter(({ action }) => action >= RunnerAction.DigLeft)).toHaveLength(2);
  });
});

// A guard who plans his route would not jump.
test("under 1983 rules, a falling guard is ridden down to a ledge", () => {
  const map = `
      @@@@@@@@@@S
      ..&.....0@S
      @@@@.@@@@@S
      @@@@.@@@@@S
      @@@@.@@@@@S
      @@@@.....$S
      @@@@.@@@@@@
      @@@@.@@@@@@
      @@@@.@@@@@@`;
  expect(perform(map, "1983", alone).steps).toBeUndefined();
  const { states, end } = perform(map, "1983", overHeads);
  expect(end.status).toBe("won");
  expect(new Set(ridden(states).map(({ y }) => y)).size).toBeGreaterThan(1);
});

// Nor would he walk into a hole that he takes for brick.
test("under 1983 rules, a guard in a pit is let out through its side", () => {
  const map = `
      S@@@@@@@@@@@
      H&..........
      H######@@@@@
      H.......@@@@
      H######0@@@@
      @@@@@@@@@@@@`;
  const { states, end } = perform(map, "1983", guidedBy(Freeing));
  expect(states.some(({ guards }) => guards[0]?.trapped)).toBe(true);
  expect(end.guards[0].y).toBeLessThan(4);
});
