import { expect, test } from "vitest";
import { importFiles } from "../../src/formats/import-files.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { sample } from "./runner/import/files.ts";

const open = (files) =>
  importFiles(
    runnerFormat,
    Object.entries(files).map(([name, content]) => new File([content], name)),
  );

test("files make one pack in natural order, and one that is bad is named", async () => {
  const level = sample("vglc.txt");
  const file = await open({ "Level 10.txt": level, "Level 3.txt": "", "level 2.txt": level, "Level 1.txt": level });
  expect(file.entries.map(({ level }) => level.name)).toEqual(["Level 1", "level 2", "Level 10"]);
  expect(file.entries[2].problems).toMatchObject([{ code: "added-ladder", file: "Level 10.txt" }]);
  expect(file.problems).toMatchObject([
    { file: "Level 3.txt", message: expect.stringMatching(/empty/) },
    { code: "added-ladder" },
  ]);
  expect(file.formatNames).toEqual(["VGLC level"]);
});

test("levels keep their own names and rules, and a format's warning is given once", async () => {
  const file = await open({ a: sample("game_mine.txt"), b: sample("apple.dsk"), c: sample("game_mine.txt") });
  expect(file.entries.map(({ level }) => `${level.name} ${level.rules}`)).toEqual([
    "First classic",
    "b 1983",
    "First classic",
  ]);
  expect(file.problems).toMatchObject([{ code: "other-timing" }]);
});

test("if none can be read, the first says why", async () => {
  await expect(open({ b: "Words", a: "" })).rejects.toThrow(/None of the 2 files can be read. a: This file is empty/);
});
