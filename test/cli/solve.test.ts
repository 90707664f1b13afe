import { expect, test } from "vitest";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { FAULTLESS, judgeRoute } from "../support/coach-rules.ts";
import { levelFrom, start } from "../support/runner.ts";
import { run, scratchFile } from "./run.ts";

const PAST_A_GUARD = levelFrom("@@@@@@@@@S &......0$S ##########");
const WALLED_UP = levelFrom("S@@ &@$");
const NO_START = levelFrom("S .$");
const fileOf = (...levels) => scratchFile(runnerFormat.write(levels));

test("prints a line of JSON a level, whose moves win when played", async () => {
  const file = fileOf(PAST_A_GUARD);
  const { status, json } = await run(["solve", file, "--json", "--seed", "7"]);
  expect(status).toBe(0);
  expect(json()).toEqual([{ level: 1, solved: true, moves: expect.any(String), seconds: expect.any(Number) }]);
  const played = await run(["play", file, "--seed", "7", "--moves", json()[0].moves]);
  expect(played.json()[0].status).toBe("won");
});

test("tries every level, and fails if one is left unsolved", async () => {
  const { status, out } = await run(["solve", fileOf(WALLED_UP, NO_START, PAST_A_GUARD), "--seconds", "30"]);
  expect(status).toBe(1);
  expect(out).toMatch(/^Level 1.*: no win found\nLevel 2.*has no start.*\nLevel 3.*won by .*\n1 of 3 levels won\.$/);
});

test("--coach prints a route that a person can copy, and never a tight one", async () => {
  const map = "@@@@@@@@@S ..&....0$S ##########";
  const { status, json } = await run(["solve", fileOf(levelFrom(map), levelFrom("@@@@S 0&.$S")), "--coach", "--json"]);
  expect(judgeRoute(start(map).world, json()[0].moves)).toEqual(FAULTLESS);
  expect([status, json()[1].solved]).toEqual([1, false]);
});

test("--level picks one level", async () => {
  const { status, json } = await run(["solve", fileOf(PAST_A_GUARD, WALLED_UP), "--level", "2", "--json"]);
  expect(status).toBe(1);
  expect(json()).toMatchObject([{ level: 2, solved: false, moves: "", reason: "no win found" }]);
});

test.each([
  [["--seconds", "0"], /--seconds needs a number above 0/],
  [["--seconds", "soon"], /--seconds needs a number above 0/],
  [["--level", "2"], /--level needs a whole number from 1 to 1/],
  [["--game", "exit"], /"exit" has no solver/],
  [["--game", "exit", "--coach"], /"exit" has no coach/],
])("%j is a wrong call", async (words, message) => {
  const { status, err } = await run(["solve", fileOf(PAST_A_GUARD), ...words]);
  expect(status).toBe(2);
  expect(err).toMatch(message);
});

test("--game pits solves Sokoban boards, and says which cannot be won", async () => {
  const file = scratchFile("#####\n#@$.#\n#####\n\n######\n#.@$ #\n######\n");
  const { status, json } = await run(["solve", file, "--game", "pits", "--json"]);
  expect(json()).toMatchObject([{ moves: "right" }, { solved: false, reason: "it cannot be won" }]);
  expect(status).toBe(1);
});

test("--game pits never guesses a riddle", async () => {
  const { status, out } = await run(["solve", "--game", "pits", "--level", "25"]);
  expect([status, out]).toEqual([1, expect.stringMatching(/a riddle is in the way$/)]);
});
