import fc from "fast-check";
import { describe, expect, test } from "vitest";
import text from "../../levels/lessons.txt?raw";
import wins from "../../levels/lessons.wins.txt?raw";
import { RunnerAction, type RunnerLevel, sizeOf } from "../../src/components/runner.ts";
import { Action, defaultStart, isDirection } from "../../src/engine/game.ts";
import { type Move, parseScript, playMoves } from "../../src/engine/script.ts";
import { STATUS_NAMES, statusOf, tickOf } from "../../src/engine/world.ts";
import { readWins } from "../../src/formats/built-in.ts";
import { problemsOf } from "../../src/formats/level-format.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { DIRECTIONS, reachGraph, tileSteps } from "../../src/formats/runner/reach.ts";
import { type RunnerReport, runnerGame } from "../../src/games/runner.ts";

const file = runnerFormat.read(text);
const lessons = file.entries.map(({ level }, index) => {
  const { moves, par } = readWins(wins)[index];
  return { ...level, par, moves: parseScript(runnerGame, moves) };
});
const [ladder, ropes, digging, trapping, heads, goldBack] = lessons;

function play(level: RunnerLevel, moves: readonly Move[]) {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const observe = runnerGame.observer(world);
  const states: RunnerReport[] = [];
  playMoves(runnerGame, world, moves, () => states.push(observe() as RunnerReport));
  return { status: STATUS_NAMES[statusOf(world)], seconds: tickOf(world) / runnerGame.ticksPerSecond, states };
}

const replaced = (level: RunnerLevel, from: string, to: string): RunnerLevel => ({
  ...level,
  rows: level.rows.map((row) => row.replaceAll(from, to)),
});

/** The same level with nothing to dig. */
const inStone = (level: RunnerLevel): RunnerLevel => replaced(level, "#", "@");
const faultsOf = (level: RunnerLevel): string[] => runnerFormat.check(level).map(({ code }) => code);
const tilesWith = ({ rows }: RunnerLevel, symbol: string): number[] =>
  [...rows.join("")].flatMap((each, tile) => (each === symbol ? [tile] : []));

/** The tiles that can be come to from one, along the checker's ways out. */
function onwardFrom(level: RunnerLevel, exits: Uint8Array, from: number): Set<number> {
  const steps = tileSteps(sizeOf(level).width);
  const found = new Set([from]);
  for (const tile of found) for (const way of DIRECTIONS) if (exits[tile] & (1 << way)) found.add(tile + steps[way]);
  return found;
}

test("there are six standard lessons, with no problems", () => {
  expect(lessons.map(({ rules }) => rules)).toEqual(Array(6).fill("standard"));
  expect([...file.problems, ...file.entries.flatMap((entry) => problemsOf(runnerFormat, entry))]).toEqual([]);
});

describe.each(lessons)("$name", (lesson) => {
  const { moves } = lesson;

  test("fits an upright phone", () => {
    expect(sizeOf(lesson).width).toBeLessThanOrEqual(12);
    expect(sizeOf(lesson).height).toBeLessThanOrEqual(10);
  });

  test("is won by its recorded win in a quarter of a minute, with time to spare on par", () => {
    const { status, seconds } = play(lesson, moves);
    expect(status).toBe("won");
    expect(seconds).toBeLessThan(15);
    expect(lesson.par).toBeGreaterThan(seconds * 1.5);
  });

  test("has a win that pauses after every direction", () => {
    const afterDirections = moves.slice(1).filter((_, before) => isDirection(moves[before].action));
    expect(afterDirections.filter(({ action, ticks }) => action !== Action.Wait || ticks < 12)).toEqual([]);
  });

  test("is still won when any pause, or every pause, is half a second longer", () => {
    const longer = (move: Move): Move => (move.action === Action.Wait ? { ...move, ticks: move.ticks + 30 } : move);
    const slower = [moves.map(longer), ...moves.map((move, index) => moves.with(index, longer(move)))];
    expect(slower.filter((each) => play(lesson, each).status !== "won")).toEqual([]);
  });

  test("gives three and a half seconds to read a prompt", () => {
    expect(play(lesson, [{ action: Action.Wait, ticks: 210 }]).status).toBe("playing");
  });

  test("has no place from which gold or the top is out of reach", () => {
    const { beforeLadder, afterLadder } = reachGraph(lesson);
    const placesIn = (reached: Uint8Array): number[] => [...reached.keys()].filter((tile) => reached[tile]);
    for (const place of placesIn(beforeLadder.reached)) {
      const onward = onwardFrom(lesson, beforeLadder.exits, place);
      expect(tilesWith(lesson, "$").filter((gold) => !onward.has(gold))).toEqual([]);
    }
    for (const place of placesIn(afterLadder.reached)) {
      expect(Math.min(...onwardFrom(lesson, afterLadder.exits, place))).toBeLessThan(sizeOf(lesson).width);
    }
  });
});

describe("a lesson needs its idea", () => {
  test("the first needs its ladder and the hidden one, and no digging", () => {
    expect(faultsOf(inStone(ladder))).toEqual([]);
    expect(faultsOf(replaced(ladder, "H", "."))).toContain("unreachable-gold");
    expect(faultsOf(replaced(ladder, "S", "."))).toContain("unreachable-top");
  });

  test("the second needs its rope, and no digging", () => {
    expect(faultsOf(inStone(ropes))).toEqual([]);
    expect(faultsOf(replaced(ropes, "-", "."))).toContain("unreachable-gold");
  });

  test("the third needs digging", () => {
    expect(faultsOf(inStone(digging))).toContain("unreachable-gold");
  });

  test.each([trapping, heads])("in $name, with no hole, the guard bars a way too narrow to pass him in", (lesson) => {
    const { exits, reached } = reachGraph(inStone(lesson)).beforeLadder;
    const waysOut = Array.from(exits, (bits) => DIRECTIONS.filter((way) => bits & (1 << way)).length);
    expect(Math.max(...waysOut)).toBe(2);
    expect(reached[tilesWith(lesson, "0")[0]]).toBe(1);
    expect(faultsOf(replaced(lesson, "0", "@"))).toContain("unreachable-gold");
  });

  // A hole that closes is floor again, so no level can insist on a head without also demanding haste.
  test("the win of the fifth crosses on a trapped guard's head", () => {
    const isOnHead = ({ player, guards }: RunnerReport): boolean =>
      guards.some(({ x, y, trapped }) => trapped && x === player.x && y === player.y + 1);
    expect(play(heads, heads.moves).states.some(isOnHead)).toBe(true);
  });

  test("in the sixth the guard takes the only gold first, whatever the player does", () => {
    const anyMove = fc.record({ action: fc.nat(RunnerAction.DigRight), ticks: fc.integer({ min: 10, max: 60 }) });
    expect(tilesWith(goldBack, "$")).toHaveLength(1);
    fc.assert(
      fc.property(fc.array(anyMove, { minLength: 6, maxLength: 6 }), (moves) => {
        expect(play(goldBack, moves).states[59]).toMatchObject({ goldLeft: 1, guards: [{ carrying: true }] });
      }),
    );
  });
});
