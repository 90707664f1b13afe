import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultStart } from "../../src/engine/game.ts";
import { parseScript } from "../../src/engine/script.ts";
import { checkLevel } from "../../src/formats/runner/checker.ts";
import { readLevelText } from "../../src/formats/runner/reader.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { GRADES } from "../../src/maker/grades.ts";
import { GENERATOR, makeLevel } from "../../src/maker/maker.ts";
import { dailyOrder } from "../../src/maker/order.ts";
import { effortOf, reviewRoute, usesPiece } from "../../src/maker/review.ts";
import { selectLevel } from "../../src/maker/selection.ts";
import { FAULTLESS, judgeRoute } from "../support/coach-rules.ts";

const PINNED = JSON.parse(readFileSync(new URL(`samples/made-${GENERATOR}.json`, import.meta.url), "utf8"));
const seeds = fc.noBias(fc.integer({ min: 0, max: 0xffff_ffff }));
const judge = (level, script) => judgeRoute(runnerGame.createWorld(level, defaultStart(runnerGame)), script);

// If this fails, players have lost their daily levels: undo the change, or raise GENERATOR and pin new samples.
test.each(PINNED)(
  "seed $order.seed at difficulty $order.difficulty makes its pinned level",
  ({ order, date, made }) => {
    expect(makeLevel(order)).toEqual(made);
    if (date) expect(dailyOrder(date)).toEqual(order);
  },
);

test("any order gives one faultless level, a coach's route through it, and progress that rises to 1", () => {
  const orders = fc.record({ seed: seeds, difficulty: fc.constantFrom(1, 2, 3, 4, 5), isNarrow: fc.boolean() });
  fc.assert(
    fc.property(orders, (order) => {
      const shares = [];
      const { text, moves } = makeLevel(order, (share) => shares.push(share));
      const { entries, problems } = readLevelText(text);
      const [{ level }] = entries;
      expect([entries.length, level.rules]).toEqual([1, "standard"]);
      expect([...problems, ...entries[0].problems, ...checkLevel(level)]).toEqual([]);
      expect(judge(level, moves)).toEqual(FAULTLESS);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect([shares[0] < 1, shares.at(-1)]).toEqual([true, 1]);
    }),
    { numRuns: 6, endOnFailure: true },
  );
});

test("the pinned routes ask more with each difficulty, even without counting the search", () => {
  const efforts = PINNED.filter(({ date }) => !date).map(({ made }) => {
    const { level } = readLevelText(made.text).entries[0];
    return effortOf(reviewRoute(level, parseScript(runnerGame, made.moves)), 0);
  });
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
  expect(new Set(efforts).size).toBe(5);
});

test("a level is kept when it is in its difficulty's range, and its route uses every motif", () => {
  const { effort, review, pieces } = selectLevel({ seed: 13, difficulty: 2, isNarrow: true });
  expect(effort).toBeGreaterThan(GRADES[1].effort[1]);
  expect(effort).toBeLessThan(GRADES[3].effort[0]);
  expect(pieces.filter((piece) => usesPiece(review, piece))).toEqual(pieces);
});

test("the week starts easy and ends hard", () => {
  const week = ["04", "05", "06", "07", "08", "09", "10"].map((day) => dailyOrder(`2027-01-${day}`).difficulty);
  expect(week).toEqual([1, 2, 2, 3, 3, 4, 5]);
});

test("nothing that the maker imports uses arithmetic that engines round differently", () => {
  const inexact = /\*\*|Math\.(pow|exp|log|a?(sin|cos|tan)|cbrt|hypot|random)|localeCompare/;
  const files = new Set([new URL("../../src/maker/maker.ts", import.meta.url).href]);
  const offenders = [];
  for (const file of files) {
    const code = readFileSync(new URL(file), "utf8").replace(/\/\*.*?\*\//gs, "");
    if (inexact.test(code)) offenders.push(file);
    for (const [, path] of code.matchAll(/from "(\..*?)"/g)) files.add(new URL(path, file).href);
  }
  expect([...files].some((file) => file.endsWith("/sweep.ts"))).toBe(true);
  expect(offenders).toEqual([]);
});
