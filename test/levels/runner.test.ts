import { describe, expect, test } from "vitest";
import { DEFAULT_SIZE } from "../../src/components/runner.ts";
import { defaultStart } from "../../src/engine/game.ts";
import { parseScript, playMoves } from "../../src/engine/script.ts";
import { STATUS_NAMES, statusOf, tickOf } from "../../src/engine/world.ts";
import { problemsOf } from "../../src/formats/level-format.ts";
import { runnerBuiltIn } from "../../src/formats/runner/built-in.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { levelFrom } from "../support/runner.ts";

const CHAPTER = 6;

const file = runnerFormat.read(runnerBuiltIn.text);
const levels = file.entries.map(({ level }, index) => ({ ...level, ...runnerBuiltIn.wins[index], number: index + 1 }));

function run(level, script) {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  playMoves(runnerGame, world, parseScript(runnerGame, script));
  return { status: STATUS_NAMES[statusOf(world)], seconds: tickOf(world) / runnerGame.ticksPerSecond };
}

const tilesWith = (level, symbol) => [...level.rows.join("")].flatMap((each, tile) => (each === symbol ? [tile] : []));

/** Everywhere that anyone can walk, climb or fall to while every brick is whole and the hidden ladder is hidden. */
function walkFrom(level, starts) {
  const tiles = level.rows.join("");
  const is = (tile, symbols) => symbols.includes(tiles[tile] ?? "@");
  const reached = new Set<number>(starts);
  for (const tile of reached) {
    if (!is(tile + DEFAULT_SIZE.width, "#@")) reached.add(tile + DEFAULT_SIZE.width);
    if (!is(tile, "H-") && !is(tile + DEFAULT_SIZE.width, "#@H")) continue;
    if (tile % DEFAULT_SIZE.width > 0 && !is(tile - 1, "#@X")) reached.add(tile - 1);
    if (tile % DEFAULT_SIZE.width < DEFAULT_SIZE.width - 1 && !is(tile + 1, "#@X")) reached.add(tile + 1);
    if (is(tile, "H") && !is(tile - DEFAULT_SIZE.width, "#@X")) reached.add(tile - DEFAULT_SIZE.width);
  }
  return reached;
}

/**
 * Without a hole no guard is trapped or buried, so no head can be stood on and nobody leaves `walkFrom`. A piece is
 * then lost unless the runner can walk to it, or a guard can, and can go on from there to where the runner can.
 */
function needsDigging(level) {
  const runner = walkFrom(level, tilesWith(level, "&"));
  const guards = walkFrom(level, tilesWith(level, "0"));
  const canBeBrought = (gold) => guards.has(gold) && [...walkFrom(level, [gold])].some((tile) => runner.has(tile));
  return tilesWith(level, "$").some((gold) => !runner.has(gold) && !canBeBrought(gold));
}

test("there are six chapters of six standard levels, each with its own name, and no problems", () => {
  expect(new Set(levels.map(({ name }) => name)).size).toBe(6 * CHAPTER);
  expect(levels.map(({ rules }) => rules)).toEqual(Array(6 * CHAPTER).fill("standard"));
  expect(runnerBuiltIn.wins).toHaveLength(levels.length);
  expect([...file.problems, ...file.entries.flatMap((entry) => problemsOf(runnerFormat, entry))]).toEqual([]);
});

test("the guards grow from one to six, and no level has fewer than the one before", () => {
  const guards = levels.map((level) => tilesWith(level, "0").length);
  expect([guards[0], guards.at(-1)]).toEqual([1, 6]);
  expect(guards).toEqual(guards.toSorted());
});

test.each([
  ["on the runner's floor", "&.$", false],
  ["under a false brick", "&.. #X# #$#", false],
  ["on a ledge that a guard can bring it down from", "0$.. ##.. &...", false],
  ["under a brick", "&.. ### #$#", true],
  ["on a ledge that nobody can climb to", ".$.. ##.. &..0", true],
  ["shut in with a guard", "&.. ### 0.$", true],
])("the proof that digging is needed judges gold %s", (_, map, expected) => {
  expect(needsDigging(levelFrom(map))).toBe(expected);
});

describe("the first level", () => {
  test("is won with no digging by a player who starts late and dawdles at every turn", () => {
    const turns = ["right:240", "up:60", "left:260", "up:60", "right:220", "up:90"];
    expect(run(levels[0], `wait:180 ${turns.join(" wait:60 ")}`).status).toBe("won");
  });

  test("is lost by a player who never moves", () => {
    expect(run(levels[0], "wait:900").status).toBe("lost");
  });
});

describe.each(levels)("$number $name", (level) => {
  test("is won by its recorded win, with time to spare on par", () => {
    const { status, seconds } = run(level, level.moves);
    expect(status).toBe("won");
    expect(level.par).toBeGreaterThan(seconds * 1.5);
  });

  test("gives the player three seconds to look round", () => {
    expect(run(level, "wait:180").status).toBe("playing");
  });
});

test.each(levels.slice(2 * CHAPTER))("$number $name cannot be won without digging", (level) => {
  expect(needsDigging(level)).toBe(true);
});
