import { describe, expect, test } from "vitest";
import { mapsOf, marked, open, packed, REFERENCE, sample } from "./files.ts";

const TWO_RUNNERS = REFERENCE.with(1, REFERENCE[14]);

function disk(size, start, sectors) {
  const bytes = Buffer.alloc(size);
  for (const [index, sector] of Object.entries(sectors)) bytes.set(sector, start + 256 * Number(index));
  return bytes;
}

describe("an Apple II disk", () => {
  const apple = (slots) => disk(143_360, 0x3000, slots);
  const named = (rows, name) =>
    Buffer.concat([packed(rows), Buffer.alloc(2), Buffer.from(name).map((byte) => byte | 0x80)]);

  test("gives its 150 slots in order, without strays, gaps or slots of other data", async () => {
    const slots = { "-1": packed(marked(9)), 0: packed(marked(0)), 2: packed(TWO_RUNNERS), 149: packed(marked(1)) };
    const file = await open(apple({ ...slots, 3: packed(marked(3)).fill(0x1a, 0, 1), 150: packed(marked(2)) }));
    expect(mapsOf(file)).toEqual([marked(0), marked(1)]);
    expect(file.problems).toEqual([]);
  });

  test("of Championship levels has names, and ends where they do", async () => {
    const long = "A NAME THAT FILLS ALL 30 BYTES";
    const file = await open(apple([named(marked(0), "HELLO "), named(marked(1), long), packed(marked(2))]));
    expect(file.entries).toMatchObject([
      { level: { name: "HELLO", rows: marked(0) } },
      { level: { name: long.slice(0, 23) }, isNameCut: true },
    ]);
  });
});

describe("a Commodore 64 disk", () => {
  const sectors = { 0: packed(marked(0)), 1: packed(TWO_RUNNERS), 5: packed(marked(1)), 640: packed(marked(2)) };
  const plain = disk(174_848, 0x2a01, { ...sectors, "-1": packed(marked(9)) });

  test.each([
    ["as it is", plain],
    ["inverted", plain.map((byte) => ~byte)],
    ["with a table of read errors", Buffer.concat([plain, Buffer.alloc(683, 1)])],
  ])("is read %s", async (_, bytes) => {
    expect(mapsOf(await open(bytes))).toEqual([marked(0), marked(1), marked(2)]);
  });
});

test.each([
  [143_360, /Apple II disk image has no Lode Runner levels/],
  [174_848, /Commodore 64 disk image has no Lode Runner levels/],
])("a disk of %i bytes of something else is refused, even if a sector has only a nine", async (size, reason) => {
  await expect(open(disk(size, 0x3000, [[0, 9]]))).rejects.toThrow(reason);
});

test.each([
  ["apple.dsk", 70_000, ""],
  ["apple.dsk", 1000, "apple.dsk"],
  ["c64.d64", 174_847, ""],
  ["c64.d64", 143_360, "c64.d64"],
])("%s cut to %i bytes says so", async (name, length, savedAs) => {
  await expect(open(sample(name).subarray(0, length), savedAs)).rejects.toThrow(/disk image is cut off/);
});

describe("an XScavenger file", () => {
  const map = sample("levels.scl").subarray(24);
  function scl(places, ...maps) {
    const table = Buffer.alloc(8 + 16 * places.length);
    table.write("SCAV");
    table.writeUInt32BE(2 * places.length, 4);
    places.forEach(([offset, length], index) => {
      table.writeUInt32BE(table.length + offset, 8 + 16 * index);
      table.writeUInt32BE(length, 12 + 16 * index);
    });
    return Buffer.concat([table, ...maps]);
  }

  test("follows its offsets, passes over unused slots, and reads 10 as brick and 11 as gold", async () => {
    const file = await open(
      scl(
        [
          [180, 180],
          [0, 0],
          [0, 180],
        ],
        map,
        Buffer.from(map).fill(0xab, 0, 1),
      ),
    );
    expect(mapsOf(file).map((rows) => rows[0].slice(0, 3))).toEqual(["#$.", "..."]);
    expect(file.problems).toEqual([]);
  });

  test("names each level that is damaged, and keeps the rest", async () => {
    const places = [
      [0, 180],
      [2 ** 31, 180],
      [0, 2 ** 32 - 1],
      [180, 180],
      [-8, 180],
    ];
    const file = await open(scl(places, map, Buffer.from(map).fill(0xc0, 0, 1)));
    expect(file.entries).toHaveLength(1);
    expect(file.problems.map(({ message }) => message)).toEqual(
      [/Level 2.*past the end/, /Level 3.*length/, /Level 4.*no tile/, /Level 5.*offset/].map((reason) =>
        expect.stringMatching(reason),
      ),
    );
  });

  test.each([
    ["a count that it has no room for", Buffer.from(sample("levels.scl")).fill(0xff, 4, 8), /cut off or damaged/],
    ["only its signature", Buffer.from("SCAV"), /cut off/],
    ["half a map", sample("levels.scl").subarray(0, 100), /cut off/],
    ["one map listed over and over", scl(Array(50_000).fill([0, 180]), map), /limit of 2,000 levels/],
  ])("with %s is refused", async (_, bytes, reason) => {
    await expect(open(bytes)).rejects.toThrow(reason);
  });
});
