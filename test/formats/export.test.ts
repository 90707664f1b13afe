import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { caveFormat } from "../../src/formats/cave/format.ts";
import { exportLevels } from "../../src/formats/export.ts";
import { EXPORT_LIMITS, EXPORT_MARK, MAX_FILE_BYTES } from "../../src/formats/limits.ts";
import { cleanName } from "../../src/formats/name.ts";
import { pitsFormat } from "../../src/formats/pits/format.ts";
import { readLevelFile, readLevels } from "../../src/formats/read-levels.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { run, scratchFile } from "../cli/run.ts";
import { anyRows } from "../support/cave-arbitraries.ts";
import { anyDraft } from "../systems/pits/arbitraries.ts";
import { anyLevel, anyTypedName, faultsIn, ropewalk } from "./runner/samples.ts";

const anyCave = fc.record({ name: anyTypedName.map(cleanName), rows: anyRows(".#$!&", 6) }, { noNullPrototype: true });
const pit = { name: "Pit", ground: ["..o"], objects: ["@$."], password: "", programs: [] };

const imported = async (format, text) =>
  (await readLevelFile(format, new Blob([text]))).entries.map(({ level }) => level);

describe.each([
  ["runner", runnerFormat, anyLevel, ropewalk],
  ["pits", pitsFormat, anyDraft, pit],
  ["cave", caveFormat, anyCave, { name: "Cave", rows: ["&$"] }],
])("%s", (_, format, anyUnfinished, level) => {
  test("an export imports as the same levels, finished or not, with no fault", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(anyUnfinished, { minLength: 1, maxLength: 3 }), async (levels) => {
        const file = await readLevelFile(format, new Blob([exportLevels(format, levels)]));
        expect(file.entries.map((entry) => entry.level)).toEqual(levels);
        expect(faultsIn(file)).toEqual([]);
      }),
    );
  });

  test("only an export may have over 2,000 levels, and it has a limit too", async () => {
    const pack = (count) => Array(count).fill(level);
    expect(await imported(format, exportLevels(format, pack(2003)))).toHaveLength(2003);
    expect(() => readLevels(format, format.write(pack(2001)))).toThrow(/limit of 2,000 levels/);
    expect(() => readLevels(format, exportLevels(format, pack(4001)))).toThrow(/limit of 4,000 levels/);
  });
});

test("only an export may be over 2 MB, in the app and in the command", async () => {
  const rows = (first, fill) => Array.from({ length: 64 }, (_, y) => (y === 0 ? first : "").padEnd(64, fill));
  const levels = Array(300).fill({ ...pit, ground: rows("..o", "."), objects: rows("@$", ".") });
  const text = exportLevels(pitsFormat, levels);
  expect(text.length).toBeGreaterThan(MAX_FILE_BYTES);
  expect(await imported(pitsFormat, text)).toEqual(levels);
  expect((await run(["check", scratchFile(text), "--game", "pits"])).out).toMatch(/^300 levels checked: 0 errors/);
  await expect(imported(pitsFormat, pitsFormat.write(levels))).rejects.toThrow(/limit of 2 MB/);
  expect((await run(["check", scratchFile(pitsFormat.write(levels)), "--game", "pits"])).err).toMatch(/limit of 2 MB/);
});

test.each([
  ["; Mine", MAX_FILE_BYTES + 1, /limit of 2 MB/],
  [EXPORT_MARK, EXPORT_LIMITS.bytes + 1, /limit of 320 MB/],
])("a file that begins %j and has %i bytes is refused from its head", async (head, size, message) => {
  const onlyItsHead = { size, slice: () => new Blob([head]) } as Blob;
  await expect(readLevelFile(runnerFormat, onlyItsHead)).rejects.toThrow(message);
});
