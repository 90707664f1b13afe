import { expect, test } from "vitest";
import { exportLevels } from "../../../src/formats/export.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import { OWN_RULES, packNameFor, review, rulesOnOffer } from "../../../src/ui/packs/review.ts";

const level = (rules, ...map) => ({
  name: "Small",
  rules,
  rows: Array.from({ length: 16 }, (_, y) => (map[y] ?? "").padEnd(28, "@")),
});
const entriesOf = (...levels) => runnerFormat.read(runnerFormat.write(levels)).entries;

test("a level with no hidden ladder is at fault only under standard rules", () => {
  const entries = entriesOf(level("standard", "..H", "&$H"));
  const codesUnder = (rules) => review(runnerFormat, entries[0], rules).problems.map(({ code }) => code);
  expect(codesUnder("standard")).toEqual(["no-hidden-ladder"]);
  expect(codesUnder("classic")).toEqual([]);
  expect(rulesOnOffer(runnerFormat, entries)).toEqual({ names: ["standard", "classic"], suggested: "classic" });
});

test("a file that mixes rules keeps its own unless told otherwise", () => {
  const entries = entriesOf(level("standard", "..S", "&$S"), level("classic", "..S", "&$S"));
  expect(rulesOnOffer(runnerFormat, entries).suggested).toBe(OWN_RULES);
  expect(entries.map((entry) => review(runnerFormat, entry, OWN_RULES).level.rules)).toEqual(["standard", "classic"]);
});

test("a game with one set of rules offers no choice", () => {
  expect(rulesOnOffer(pitsFormat, pitsFormat.read("#####\n#@$.#\n#####").entries).names).toEqual([]);
});

test("a pack is named after its file, and not like another", () => {
  expect(packNameFor("my.levels.txt", [])).toBe("my.levels");
  expect(packNameFor(".txt", [])).toBe(".txt");
  expect(packNameFor("LEVELS.TXT", ["LEVELS", "LEVELS 2"])).toBe("LEVELS 3");
});

test("rules that a file states are not second-guessed, and an export states them", () => {
  const falseBrick = level("standard", "..S", "&$S", "X");
  expect(rulesOnOffer(runnerFormat, entriesOf(falseBrick)).suggested).toBe("classic");
  const { entries } = runnerFormat.read(exportLevels(runnerFormat, [falseBrick]));
  expect(rulesOnOffer(runnerFormat, entries).suggested).toBe("standard");
});
