import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exportLevels } from "../../../../src/formats/export.ts";
import { runnerFormat } from "../../../../src/formats/runner/format.ts";
import { run, scratchFile } from "../../../cli/run.ts";
import { hasOutsideLevels, readOutsideFile } from "../../../support/shared.ts";
import { mapsOf, open, REFERENCE, sample, sampleText } from "./files.ts";

const EMPTY = ".".repeat(28);
const FLOORS = REFERENCE.slice(11);

const SAMPLES = [
  ["quoted.js", /Quoted rows/, "1983", REFERENCE],
  ["quoted.json", /Quoted rows/, "1983", REFERENCE],
  ["backup.lrwg", /Total Recall/, "1983", REFERENCE],
  ["apple.dsk", /Apple II/, "1983", REFERENCE],
  ["c64.d64", /Commodore 64/, "1983", REFERENCE],
  ["game_mine.txt", /KGoldrunner/, "classic", [...Array(4).fill(REFERENCE[0]), ...REFERENCE]],
  ["levels.scl", /XScavenger/, "classic", REFERENCE.slice(1).map((row) => row.slice(0, 24))],
  [
    "vglc.txt",
    /VGLC/,
    "classic",
    [
      ...Array(17).fill("S".padEnd(32, ".")),
      "S..$..........0............$....",
      ...FLOORS.slice(1, 4).map((row) => `${row}....`),
      "#".repeat(32),
    ],
  ],
  [
    "empty-rows.txt",
    /empty lines/,
    "standard",
    ["..........S", "..........S", "..&..$....S", "###########", ...Array(11).fill(EMPTY), "#".repeat(28)].map((row) =>
      row.padEnd(28, "."),
    ),
  ],
];

describe.each(SAMPLES)("%s", (name, formatName, rules, rows) => {
  test("is known by its content, and gives its level under its rules", async () => {
    const file = await open(sample(name));
    expect(file.formatNames).toEqual([expect.stringMatching(formatName)]);
    expect(file.entries).toMatchObject([{ level: { rules, rows } }]);
  });

  test("is exported and read back the same", async () => {
    const levels = (await open(sample(name), name)).entries.map(({ level }) => level);
    expect((await open(exportLevels(runnerFormat, levels))).entries.map(({ level }) => level)).toEqual(levels);
  });

  test("is checked and played by the command, under --rules if it is given", async () => {
    const path = scratchFile(sample(name));
    expect((await run(["check", path, "--json"])).json()).toMatchObject([
      { format: expect.stringMatching(formatName), levels: [{ rules, rows }] },
    ]);
    expect((await run(["check", path, "--json", "--rules", "standard"])).json()[0].levels[0].rules).toBe("standard");
    expect((await run(["play", path, "--moves", "wait:2"])).json()).toMatchObject([{ tick: 2, status: "playing" }]);
  });
});

test("the command solves a level on a disk, and says which level of one has a problem", async () => {
  const path = scratchFile(sample("apple.dsk"));
  const [{ moves }] = (await run(["solve", path, "--json"])).json();
  expect((await run(["play", path, "--moves", moves])).json()).toMatchObject([{ status: "won" }]);
  const noLadder = Buffer.from(sample("apple.dsk").map((byte) => (byte === 6 ? 0 : byte)));
  expect((await run(["check", scratchFile(noLadder)])).out).toMatch(
    /warning: Level 1: The top row.*\(Apple II disk\)/s,
  );
});

describe.each(["quoted.js", "quoted.json", "backup.lrwg", "game_mine.txt", "vglc.txt", "empty-rows.txt"])(
  "%s as it may be saved",
  (name) => {
    test.each([
      ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
      ["CR", (text) => text.replaceAll("\n", "\r")],
      ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
      ["a BOM and no final newline", (text) => `\ufeff${text.trimEnd()}`],
      ["blank lines and Ctrl-Z at the end", (text) => `${text}\n\n\x1a`],
      ["non-breaking spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ])("%s", async (_, save) => {
      expect(mapsOf(await open(save(sampleText(name))))).toEqual(mapsOf(await open(sample(name))));
    });
  },
);

describe.skipIf(!hasOutsideLevels)("other people's files", () => {
  test.each([
    ["lode-runner/classic-odd.txt", 75],
    ["lode-runner/fanbook.txt", 66],
    ["lode-runner/revenge.txt", 17],
    ["kgoldrunner/game_tute.txt", 7],
    ["kgoldrunner/game_kgr.txt", 18],
    ["kgoldrunner/game_plws.txt", 100],
  ])("%s has %i levels, which survive an export", async (path, count) => {
    const { entries, problems } = await open(readOutsideFile(path), path);
    expect(entries).toHaveLength(count);
    expect(problems.filter(({ code }) => code !== "other-timing")).toEqual([]);
    const levels = entries.map(({ level }) => level);
    expect((await open(exportLevels(runnerFormat, levels))).entries.map(({ level }) => level)).toEqual(levels);
  });

  test.each([
    ["lode-runner/guard-walks.txt", /No level was found/],
    ["kgoldrunner/GPL-2.0-or-later.txt", /No level was found/],
    ["sokoban/microban.solutions.txt", /No level was found/],
    ...["microban.xsb", "sasquatch.xsb", "SokEvo.sok", "dh5.sok", "dh1.slc"].map((name) => [
      `sokoban/${name}`,
      /Sokoban/,
    ]),
  ])("%s is refused", async (path, reason) => {
    await expect(open(readOutsideFile(path), path)).rejects.toThrow(reason);
  });
});

const INPUTS = new URL("../../../../../shared/inputs/", import.meta.url);
const inputsIn = (folder) =>
  readdirSync(new URL(folder, INPUTS)).map((name) => [name, readFileSync(new URL(folder + name, INPUTS))]);

describe.skipIf(!existsSync(INPUTS))("the reference inputs", () => {
  test("each Gold Runner file gives its levels", async () => {
    for (const [name, bytes] of inputsIn("runner/")) {
      expect((await open(bytes, name)).entries, name).toHaveLength(name === "false-brick-standard.txt" ? 3 : 1);
    }
  });

  test("each Sokoban file is refused as one", async () => {
    for (const [name, bytes] of inputsIn("sokoban/")) await expect(open(bytes, name), name).rejects.toThrow(/Sokoban/);
  });
});
