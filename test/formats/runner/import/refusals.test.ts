import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { InputError } from "../../../../src/engine/input-error.ts";
import { caveBuiltIn } from "../../../../src/formats/cave/built-in.ts";
import { exportLevels } from "../../../../src/formats/export.ts";
import { problemsOf } from "../../../../src/formats/level-format.ts";
import { pitsBuiltIn } from "../../../../src/formats/pits/built-in.ts";
import { runnerFormat } from "../../../../src/formats/runner/format.ts";
import { corner } from "../samples.ts";
import { mapsOf, open, REFERENCE, sample } from "./files.ts";

const binary = (head) => Buffer.concat([Buffer.from(head, "latin1"), Buffer.alloc(64)]);
const TALL_BOARD = ["#######", "#@ $ .#", ...Array(13).fill("#     #"), "#######"].join("\n");

test.each([
  ["levels.zip", Buffer.concat([binary("PK\x03\x04"), sample("apple.dsk")]), /zip archive/],
  ["disk.gz", gzipSync(sample("apple.dsk")), /compressed archive/],
  ["JUNGLE.PZL", binary("\x01\x02"), /Sierra/],
  ["library", '<?xml version="1.0"?>\n<SokobanLibrary>\n</SokobanLibrary>', /SokoSolve/],
  ["disk.po", sample("apple.dsk"), /ProDOS order/],
  ["disk", Buffer.alloc(232_960, 0xff), /nibble/],
  ["disk", binary("WOZ2\xff\n\r\n"), /WOZ/],
  ["disk", Buffer.concat([binary("2IMG"), sample("apple.dsk")]), /2MG/],
  ["tape", binary("C64S tape image file"), /tape image/],
  ["shot.png", PNG.sync.write(new PNG({ width: 2, height: 2 })), /picture/],
  ["data.bin", binary("\x01\x02"), /not a text file/],
  ["tall.xsb", TALL_BOARD, /Sokoban boards.*Puzzle Pits/],
  ["pits.txt", pitsBuiltIn.text, /pits.*Puzzle Pits/],
  ["cave.txt", caveBuiltIn.text, /caves.*Cave-In/],
  ["sol_mine.txt", "[mine001]\nContent=135,75\n", /KGoldrunner's recorded solutions/],
  ["platformer.txt", "----o---XX--<>--E-------------Q---\n".repeat(16), /No level was found/],
])("%s is refused by name", async (name, content, reason) => {
  await expect(open(content, name)).rejects.toThrow(reason);
});

test.each(["levels.pzl", "levels.dsk", "levels.po"])("our own text is read, even as %s", async (name) => {
  expect(mapsOf(await open(`SCAVENGER HUNT\n\n${REFERENCE.join("\n")}`, name))).toEqual([REFERENCE]);
});

test("our own text is read when it is exactly as long as a disk", async () => {
  expect(mapsOf(await open(`${REFERENCE.join("\n")}\n\n;`.padEnd(143_360, "-")))).toEqual([REFERENCE]);
});

test("an exported draft may look like a Sokoban board", async () => {
  const draft = { ...corner(""), rows: Array(16).fill("#@$".padEnd(28, "#")) };
  expect(mapsOf(await open(exportLevels(runnerFormat, [draft])))).toEqual([draft.rows]);
});

/** Whatever is not refused can be checked, stored and read back. */
async function expectLevelsOrRefusal(bytes, name) {
  const file = await open(bytes, name).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  for (const entry of file?.entries ?? []) {
    problemsOf(runnerFormat, entry);
    expect(runnerFormat.read(runnerFormat.write([entry.level])).entries[0].level).toEqual(entry.level);
  }
}

const HEADS = ["", "SCAV\0\0\0\x02", "LODE RUNNER WEB GAME.MTAx\n", "LODE RUNNER WEB GAME.MjAx\n", "// G001 T a N\n"];

test("no bytes make a reader throw anything but an input error", async () => {
  const head = fc.constantFrom(...HEADS, `"${"#".repeat(28)}"`, `${"b".repeat(32)}\n`);
  const body = fc.oneof(fc.uint8Array({ size: "large" }), fc.string({ size: "large" }));
  await fc.assert(
    fc.asyncProperty(head, body, (start, rest) =>
      expectLevelsOrRefusal(Buffer.concat([start, rest].map((part) => Buffer.from(part)))),
    ),
    { numRuns: 300 },
  );
});

test.each([
  ...["quoted.js", "quoted.json", "backup.lrwg", "game_mine.txt", "vglc.txt", "empty-rows.txt", "levels.scl"].map(
    (name) => [name, 0, sample(name).length, 100],
  ),
  ["apple.dsk", 0x3000, 256, 20],
  ["c64.d64", 0x2a00, 256, 10],
])("nor does any cut or change in %s", async (name, start, length, numRuns) => {
  const place = fc.integer({ min: start, max: start + length - 1 });
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n "\\/*&9MR')));
  const changes = fc.array(fc.tuple(place, byte), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(changes, fc.option(place, { freq: 2 }), (edits, end) => {
      const bytes = sample(name);
      for (const [at, value] of edits) bytes[at] = value;
      return expectLevelsOrRefusal(bytes.subarray(0, end ?? undefined), name);
    }),
    { numRuns },
  );
});
