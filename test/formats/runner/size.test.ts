import { describe, expect, test } from "vitest";
import { exportLevels } from "../../../src/formats/export.ts";
import { readLevels } from "../../../src/formats/read-levels.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import { ROPEWALK, ropewalk } from "./samples.ts";

const ROWS = [".........S", ".........S", "..------.S", ".&......$S", "###....###", "@@@@@@@@@@"];
const MAP = `${ROWS.join("\n")}\n`;
const FULL_MAP = `${ROPEWALK.join("\n")}\n`;
const small = { name: "Small", rules: "standard", rows: ROWS } as const;

function read(text: string) {
  const { entries, problems } = runnerFormat.read(text);
  const all = [...problems, ...entries.flatMap((entry) => entry.problems)];
  return { levels: entries.map(({ level }) => level), problems: all.map(({ code, message }) => `${code}: ${message}`) };
}

describe.each([
  "size: 10x6",
  "Size = 10 X 6",
  "size: 10 x 6",
  "size: 10×6",
  'size: "10x6"',
  "size: “10x6”.",
  "size：１０x６",
  "size: 10 by 6",
  "size: 10, 6",
  "size: 10 columns x 6 rows",
  "size: 10x6 (small)",
  "size 10x6",
  "szie: 10x6",
  "Level size is 10*6",
  "10x6",
])("; %s", (comment) => {
  test.each([
    ["apart", `; ${comment}\n\n; Small\n${MAP}`],
    ["above the name", `; ${comment}\n; Small\n${MAP}`],
    ["below the name", `; Small\n; ${comment}\n${MAP}`],
  ])("sets the size, %s", (_, text) => expect(read(text)).toEqual({ levels: [small], problems: [] }));

  test("names no level when each has it alone above its rows", () => {
    const unnamed = { ...small, name: "" };
    expect(read(`; ${comment}\n${MAP}\n`.repeat(2))).toEqual({ levels: [unnamed, unnamed], problems: [] });
  });
});

test("a size lasts until the next", () => {
  const text = `; size: 10x6\n; Small\n${MAP}\n; Small\n${MAP}; size: 28x16\n; Ropewalk\n${FULL_MAP}`;
  expect(read(text)).toEqual({ levels: [small, small, ropewalk], problems: [] });
});

test("indents, short rows and rows of spaces go by the size", () => {
  const rows = ["          ", ...ROWS.slice(1, 5), "@@"];
  const [level] = read(`; size: 10x6\n\n${rows.map((row) => `    ${row}\n`).join("")}`).levels;
  expect(level.rows).toEqual(["..........", ...ROWS.slice(1, 5), "@@........"]);
});

test.each([
  ["no size", MAP, /^short-level.*put "; size: 10x6" above it/],
  ["too few rows", `; size: 10x7\n\n${MAP}`, /^short-level.*6 of its 7 rows.*"; size: 10x6"/],
  ["too many rows", `; size: 10x6\n\n${MAP}${ROWS[5]}`, /^long-level.*7 rows instead of 6.*"; size: 10x7"/],
  ["rows too wide", `; size: 9x6\n\n${MAP}`, /^long-row.*over 9 tiles.*"; size: 10x6"/],
  ["rows before columns", `; size: 6x10\n\n${MAP}`, /^unknown-size.*columns by rows/],
  ["too wide", `; size: 49x6\n\n${MAP}`, /^unknown-size.*from 8x6 to 48x32/],
  ["too tall", `; size: 10x33\n\n${MAP}`, /^unknown-size/],
  ["one number", `; size: 10\n\n${MAP}`, /^unknown-size/],
  ["a near miss that the rows belie", `; size 12x6\n\n${MAP}`, /^near-directive.*"; size: 12x6"/],
  ["a size under its level", `${FULL_MAP}; size: 10x6\n`, /^near-directive: No level follows/],
])("the first message names the cause: %s", (_, text, message) => {
  expect(read(text).problems[0]).toMatch(message);
});

test("a file whose only level is too small is refused with the limits", () => {
  expect(() => readLevels(runnerFormat, "; size: 4x2\n\n&.$S\n####\n")).toThrow(/line 1.*from 8x6 to 48x32/);
});

describe.each(["size: 32x22", "size: 28x16", "size: 10x6", "Size=99x99", "size: big", "\\size: 8x6", "10x6"])(
  "a level named %j",
  (name) => {
    test("is stored at 28x16 as it always was, and reads back", () => {
      const stored = `; ${name}\n${FULL_MAP}`;
      const level = { ...ropewalk, name };
      expect(runnerFormat.write([{ ...level, rules: "standard" }])).toBe(stored);
      expect(read(`${stored}\n; rules: classic\n\n${stored}`).levels).toEqual([level, { ...level, rules: "classic" }]);
    });

    test("keeps its name and size in an export of mixed sizes", () => {
      const levels = [ROWS, ROWS, ROPEWALK, ROPEWALK, ROWS].map((rows) => ({ ...small, name, rows }));
      expect(read(exportLevels(runnerFormat, levels)).levels).toEqual(levels);
    });
  },
);

test("a level of another size states it, in its text and its identity", () => {
  expect(runnerFormat.write([small])).toBe(`; size: 10x6\n\n; Small\n${MAP}`);
  expect(runnerFormat.identity({ ...small, rules: "classic" })).toBe(`; rules: classic\n\n; size: 10x6\n\n;\n${MAP}`);
});

test("the checker goes by the size", () => {
  const codes = (rows: string[]) => runnerFormat.check({ ...small, rows }).map(({ code }) => code);
  const bridged = ROWS.with(4, "##########");
  expect(codes(bridged)).toEqual([]);
  expect(codes(bridged.with(0, ".........@"))).toEqual(["unreachable-top"]);
  expect(codes(bridged.with(2, "$........S"))).toEqual(["unreachable-gold"]);
});
