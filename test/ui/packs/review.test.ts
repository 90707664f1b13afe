import { expect, test } from "vitest";
import { caveFormat } from "../../../src/formats/cave/format.ts";
import { exportLevels } from "../../../src/formats/export.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import {
  fileNameFor,
  nameForFiles,
  OWN_RULES,
  packNameFor,
  review,
  rulesOnOffer,
} from "../../../src/ui/packs/review.ts";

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
  expect(rulesOnOffer(runnerFormat, entries)).toEqual({ names: ["standard", "classic", "1983"], suggested: "1983" });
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

test("an export is named after its pack, in letters that any system takes", () => {
  const names = ["My levels 2", "../Zoë: a/b?", "LEVELS", "???"].map((name) => fileNameFor(name, "LEVELS.TXT"));
  expect(names).toEqual(["My levels 2.txt", "Zoë a b.txt", "LEVELS.TXT", "LEVELS.TXT"]);
});

test.each([
  ["level", runnerFormat, level("standard", "..S", "&$S").rows.join("\n")],
  ["cave", caveFormat, "&$"],
])("a %s says whether its name was cut", (_, format, rows) => {
  const text = [`; ${"x".repeat(24)}`, "", `; ${"x".repeat(23)}`].map((name) => `${name}\n${rows}\n`).join("\n");
  expect(format.read(text).entries.map(({ isNameCut }) => isNameCut)).toEqual([true, false, false]);
});

test("rules that a file states are not second-guessed, and an export states them", () => {
  const falseBrick = level("standard", "..S", "&$S", "X");
  expect(rulesOnOffer(runnerFormat, entriesOf(falseBrick)).suggested).toBe("1983");
  const { entries } = runnerFormat.read(exportLevels(runnerFormat, [falseBrick]));
  expect(rulesOnOffer(runnerFormat, entries).suggested).toBe("standard");
});

test.each([
  [["Mine 2.txt"], "Mine 2"],
  [["Level 10.txt", "Level 11.txt"], "Level"],
  [["game_kgr.txt", "game_kid.txt"], "game"],
  [["apple.dsk", "c64.d64"], ""],
])("a pack of %j is called %j", (names, expected) => {
  expect(nameForFiles(names.map((name) => ({ name })))).toBe(expected);
});
