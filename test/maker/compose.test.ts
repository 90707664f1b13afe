import { describe, expect, test } from "vitest";
import { defaultStart } from "../../src/engine/game.ts";
import { MAX_NAME_LENGTH } from "../../src/formats/name.ts";
import { reachGraph } from "../../src/formats/runner/reach.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { GRADES } from "../../src/maker/grades.ts";
import { STENCILS } from "../../src/maker/motifs.ts";
import { nextDraft } from "../../src/maker/selection.ts";
import { Dice } from "../../src/solver/dice.ts";
import { judgeRoute } from "../support/coach-rules.ts";

const dice = new Dice(Number(process.env.PROPERTY_SEED ?? 1983));
const DRAFTS = Object.entries(GRADES).flatMap(([difficulty, grade]) =>
  ["wide", "narrow"].flatMap((shape) =>
    Array.from({ length: 10 }, () => ({
      ...nextDraft(grade, grade[shape], dice),
      difficulty: Number(difficulty),
      shape,
    })),
  ),
);

/** The maps that break a rule, as text. */
const breaking = (isBroken) => DRAFTS.filter(isBroken).map(({ level }) => level.rows.join("\n"));

/** By the checker's own graph, when brick is as hard as stone. */
function canWalkToAllGold(level) {
  const rows = level.rows.map((row) => row.replaceAll("#", "@"));
  const { reached } = reachGraph({ ...level, rows }).beforeLadder;
  return [...rows.join("")].every((symbol, tile) => symbol !== "$" || reached[tile]);
}

describe("a composed map", () => {
  test("has gold that cannot be walked to from difficulty 2", () => {
    expect(breaking(({ level, difficulty }) => difficulty > 1 && canWalkToAllGold(level))).toEqual([]);
  });

  test("needs no dig at difficulty 1", () => {
    expect(breaking(({ level, difficulty }) => difficulty === 1 && !canWalkToAllGold(level))).toEqual([]);
  });

  test("is at most 18 tiles each way if it is narrow", () => {
    expect(
      breaking(({ level: { rows }, shape }) => shape === "narrow" && Math.max(rows.length, rows[0].length) > 18),
    ).toEqual([]);
  });

  test("leaves a player who stands still alone for three and a half seconds", () => {
    const wait = (level) => judgeRoute(runnerGame.createWorld(level, defaultStart(runnerGame)), "wait:210");
    expect(breaking(({ level }) => wait(level).nearTicks.length > 0)).toEqual([]);
  });

  test("has no ladder that ends in the air, or stands beside another", () => {
    const isBad = (rows, x, y) =>
      rows[y][x] === "H" &&
      (!"H#@".includes(rows[y + 1][x]) ||
        rows[y][x + 1] === "H" ||
        (rows[y - 1][x] !== "H" && !/[#@]/.test(rows[y].slice(Math.max(0, x - 1), x + 2))));
    expect(
      breaking(({ level: { rows } }) => rows.some((row, y) => [...row].some((_, x) => isBad(rows, x, y)))),
    ).toEqual([]);
  });

  test("has a name that is not cut short", () => {
    expect(breaking(({ level }) => !/^\S+ \S+$/.test(level.name) || level.name.length > MAX_NAME_LENGTH)).toEqual([]);
  });
});

test("every motif appears, and no map appears twice", () => {
  const motifs = new Set(DRAFTS.flatMap(({ pieces }) => pieces.map(({ motif }) => motif)));
  expect([...motifs].sort()).toEqual(Object.keys(STENCILS).sort());
  expect(new Set(breaking(() => true)).size).toBe(DRAFTS.length);
});
