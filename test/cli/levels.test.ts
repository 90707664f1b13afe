import { expect, test } from "vitest";
import { loadLevels } from "../../src/cli/levels.ts";

const fixed = { game: { id: "maze" }, levels: [{ name: "One" }, { name: "Two" }] };
const load = (file, options = {}) => loadLevels(fixed, { file, options: new Map(Object.entries(options)) });

test("a game with no level files plays its own list", async () => {
  expect((await load()).entries.map(({ level }) => level)).toEqual(fixed.levels);
});

test("it refuses a file, and a choice of rules", async () => {
  await expect(load("LEVELS.TXT")).rejects.toThrow(/"maze" has no level files/);
  await expect(load(undefined, { rules: "classic" })).rejects.toThrow(/only one set of rules/);
});
