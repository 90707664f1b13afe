import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../src/engine/input-error.ts";
import { problemsOf } from "../../../src/formats/level-format.ts";
import { readLevels } from "../../../src/formats/read-levels.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import { ROPEWALK, ropewalk } from "./samples.ts";

const MAP = ROPEWALK.join("\n");
const ONE = `; Ropewalk\n${MAP}\n`;
const TWO = `${ONE}\n${ONE}`;
const EMPTY_ROW = ".".repeat(28);

function read(source) {
  const file = readLevels(runnerFormat, source);
  return {
    levels: file.entries.map(({ level }) => level),
    problems: [...file.problems, ...file.entries.flatMap((entry) => entry.problems)],
  };
}

const eachRow = (change) => TWO.replace(/^[^;\n].*$/gm, change);
const withRow = (y, row) => `; Ropewalk\n${ROPEWALK.with(y, row).join("\n")}\n`;

describe("the same as a clean file", () => {
  test.each([
    ["a clean file", TWO],
    ["CRLF", TWO.replaceAll("\n", "\r\n")],
    ["CR", TWO.replaceAll("\n", "\r")],
    ["no final newline", TWO.trimEnd()],
    ["a final Ctrl-Z", `${TWO}\x1a`],
    ["Ctrl-Z on the last row", `${TWO.trimEnd()}\x1a`],
    ["trailing spaces", TWO.replaceAll("\n", "  \n")],
    ["trailing tabs", TWO.replaceAll("\n", "\t\n")],
    ["extra blank lines", `\n\n; Ropewalk\n\n${MAP}\n\n\n\n${ONE}\n\n`],
    ["two files joined, each with a BOM", `\ufeff${ONE}\ufeff${ONE}`],
    ["short rows", eachRow((row) => row.replace(/\.+$/, ""))],
    ["spaces for empty", TWO.replaceAll(".", " ")],
    ["spaces for empty in short rows", eachRow((row) => row.replaceAll(".", " ").trimEnd())],
    ["non-breaking spaces for empty", TWO.replaceAll(".", "\u00a0")],
    ["h and s in lower case", eachRow((row) => row.toLowerCase())],
    ["an ellipsis for three dots", TWO.replaceAll("...", "…")],
    ["an ellipsis in Windows-1252", Buffer.from(TWO.replaceAll("...", "\x85"), "latin1")],
    ["indented rows", eachRow("    $&")],
    ["everything indented by a tab", TWO.replace(/^/gm, "\t")],
    ["indented rows with spaces for empty", eachRow("  $&").replaceAll(".", " ")],
    ["a comment right after row 16", ONE + ONE],
    ["a comment among the rows", TWO.replace("\n####", "\n; the top floor\n####")],
    ["several comments before a level", `; My pack\n;; by me\n${TWO}`],
    ["empty tiles past column 28", eachRow("$&...")],
  ])("%s", (_, source) => {
    expect(read(source)).toEqual({ levels: [ropewalk, ropewalk], problems: [] });
  });

  test("x in lower case is a false brick", () => {
    expect(read(withRow(3, "#x#")).levels[0].rows[3]).toBe("#X#".padEnd(28, "."));
  });

  test("an empty first column is not taken for an indent", () => {
    const rows = ROPEWALK.map((row) => `.${row.slice(1)}`);
    expect(read(rows.join("  \n").replaceAll(".", " ")).levels[0].rows).toEqual(rows);
  });
});

describe("names", () => {
  const named = (name) => `; ${name}\n${MAP}`;

  test.each([
    ["UTF-8", "Château 金 Ж", (text) => Buffer.from(text)],
    ["UTF-8 with a BOM", "Château 金 Ж", (text) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16", "Château 金 Ж", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["Windows-1252", "Château à l'été", (text) => Buffer.from(text, "latin1")],
  ])("stay intact in %s", (_, name, encode) => {
    expect(read(encode(named(name)))).toEqual({ levels: [{ ...ropewalk, name }], problems: [] });
  });

  test("are cut to 23 characters, never through one", () => {
    expect(read(named("🏃".repeat(30)))).toEqual({ levels: [{ ...ropewalk, name: "🏃".repeat(23) }], problems: [] });
  });

  test("do not pass to the next level", () => {
    expect(read(`${ONE}\n${MAP}`).levels.map(({ name }) => name)).toEqual(["Ropewalk", ""]);
  });
});

describe("a rules comment", () => {
  const NEAR = [
    "rule: classic",
    "rules classic",
    "Rules - Classic",
    "ruels: classic",
    "Classic rules.",
    "[ruleset=classic]",
  ];

  test.each([...NEAR, 'rules: "classic"', "rules = “Classic”", "rules: (classic)"])("is read from %j", (text) => {
    const classic = { ...ropewalk, rules: "classic" };
    expect(read(`; ${text}\n${ONE}`)).toEqual({ levels: [classic], problems: [] });
    expect(read(`; Ropewalk\n; ${text}\n\n${MAP}`)).toEqual({ levels: [classic], problems: [] });
  });

  test.each(NEAR)("%j stays a name just above the rows, with a warning", (name) => {
    expect(read(`; ${name}\n${MAP}`)).toMatchObject({
      levels: [{ name, rules: "standard" }],
      problems: [{ code: "near-directive", line: 1 }],
    });
  });

  test.each(['rules: "clasic"', "rules: Lode Runner", "rule: 1984"])("%j gets a warning", (text) => {
    expect(read(`; ${text}\n${ONE}`)).toMatchObject({
      levels: [ropewalk],
      problems: [{ code: "unknown-rules", line: 1 }],
    });
  });

  test("below the last level gets a warning", () => {
    expect(read(`${ONE}; rules: classic\n`).problems).toMatchObject([{ code: "near-directive", line: 18 }]);
  });

  test("holds for the levels after it, and is never a name", () => {
    const { levels } = read(`${ONE}; Old\n;Rules: Classic\n${MAP}\n\n${MAP}\n; rules: standard\n${MAP}`);
    expect(levels.map(({ name, rules }) => `${name}/${rules}`).join()).toBe(
      "Ropewalk/standard,Old/classic,/classic,/standard",
    );
  });

  test("gets a warning when misspelt", () => {
    expect(read(`; Ropewalk\n; rules: clasic\n${MAP}`)).toMatchObject({
      levels: [ropewalk],
      problems: [{ severity: "warning", code: "unknown-rules", line: 2 }],
    });
  });
});

describe("text around the levels is skipped with a warning", () => {
  test.each([
    ["a title", `My levels\n\n${TWO}`, [1]],
    ["an underlined title", `My levels\n---------\n${TWO}`, [1]],
    ["a Markdown heading", `# My levels\n${TWO}`, [1]],
    ["a title in another script", `我的关卡\n${TWO}`, [1]],
    ["prose", `Hi Sam,\n\nhere are two.\n${TWO}Have fun!`, [1, 39]],
    ["a code fence", `\`\`\`text\n${TWO}\`\`\`\n`, [1, 37]],
    ["a number right above the rows", `; Ropewalk\n1\n${MAP}\n\n${ONE}`, [2]],
    ["a banner right above the rows", `; Ropewalk\n######### Level 1 #########\n${MAP}\n\n${ONE}`, [2]],
    ["a rule between levels", `${ONE}==========\n${ONE}`, [18]],
  ])("%s", (_, source, lines) => {
    expect(read(source)).toMatchObject({
      levels: [ropewalk, ropewalk],
      problems: lines.map((line) => ({ severity: "warning", code: "skipped-text", line })),
    });
  });

  test("a heading parts two levels that have no blank line", () => {
    expect(read(`Level 1\n${MAP}\nLevel 2\n${MAP}`).levels.map(({ rows }) => rows)).toEqual([ROPEWALK, ROPEWALK]);
  });
});

describe("a row of only spaces", () => {
  test.each([0, 7, 15])("is empty row %i when that makes 16", (y) => {
    const level = { ...ropewalk, rows: ROPEWALK.with(y, EMPTY_ROW) };
    const text = withRow(y, " ".repeat(28));
    expect(read(`${text} \n${text}`)).toEqual({ levels: [level, level], problems: [] });
  });

  test("parts levels that have 16 rows without it", () => {
    expect(read(`  \n${MAP}\n  \n${MAP}\n  `).levels.map(({ rows }) => rows)).toEqual([ROPEWALK, ROPEWALK]);
  });

  test("otherwise ends the level, and the message says so", () => {
    const { levels, problems } = read(`${ROPEWALK.toSpliced(5, 0, "   ").join("\n")}\n\n${ONE}`);
    expect(levels).toEqual([ropewalk]);
    expect(problems[0]).toMatchObject({ code: "short-level", message: expect.stringMatching(/line 6 is only spaces/) });
  });
});

describe("the wrong size", () => {
  test("a row over 28 wide is cut, with a warning if a tile was lost", () => {
    expect(read(withRow(1, `${ROPEWALK[1]}.$`))).toMatchObject({
      levels: [ropewalk],
      problems: [{ severity: "warning", code: "long-row", line: 3, column: 30 }],
    });
  });

  test.each(["\n\n", "\n"])("a level of 15 rows is ignored and the others load, with %j after it", (gap) => {
    expect(read(`${ONE}\n; Stub\n${ROPEWALK.slice(1).join("\n")}${gap}${ONE}`)).toMatchObject({
      levels: [ropewalk, ropewalk],
      problems: [{ severity: "warning", code: "short-level", line: 20, message: expect.stringMatching(/Stub.*15/) }],
    });
  });

  test("a level of 17 rows is an error that names the line", () => {
    expect(read(`${ONE}${EMPTY_ROW}\n\n${ONE}`)).toMatchObject({
      levels: [ropewalk, ropewalk],
      problems: [{ severity: "error", code: "long-level", line: 18, message: expect.stringMatching(/line 18/) }],
    });
  });
});

describe("an unknown character is an error with its place and likely intention", () => {
  test.each([
    ["..\t..", 3, /tab.*dot/],
    ["..H——..", 4, /long dash.*hyphen/],
    ["....O", 5, /letter "O".*zero/],
    ["……?", 3, /"\?".*tiles are/],
    ["..\u200e.", 3, /invisible character U\+200E/],
    ["============================", 1, /brick is #/],
  ])("%j", (row, column, message) => {
    for (const y of [0, 7, 15]) {
      expect(read(withRow(y, row)).problems).toMatchObject([
        { severity: "error", code: "unknown-character", line: y + 2, column, message: expect.stringMatching(message) },
      ]);
    }
  });

  test("words in place of a row", () => {
    expect(read(withRow(7, "empty")).problems[0]).toMatchObject({ code: "unknown-character", line: 9, column: 1 });
  });
});

test("the checker's problems get their place in the file, through an indent and an ellipsis", () => {
  const [entry] = runnerFormat.read(withRow(11, "..H…&".padEnd(26, ".")).replace(/^/gm, "  ")).entries;
  expect(entry.locate({ tile: { x: 6, y: 11 } })).toMatchObject({ line: 13, column: 7 });
  expect(problemsOf(runnerFormat, entry)).toMatchObject([{ code: "start-count", line: 16, column: 11 }]);
});

test("a flood of problems is cut short, and says so", () => {
  const { problems } = read(`${`${".O".repeat(14)}\n`.repeat(16)}${"\n###\n".repeat(600)}`);
  expect(problems).toHaveLength(501 + 26);
  expect(problems.filter(({ code }) => code === "more-problems")).toMatchObject([
    { severity: "warning", message: expect.stringMatching(/^100 more/) },
    { severity: "error", message: expect.stringMatching(/^199 more/) },
  ]);
});

describe("a file that is refused", () => {
  test.each([
    ["pasted RTF", `{\\rtf1\\ansi\n${ONE}}`, /Rich Text/],
    ["nothing pasted", "", /empty/],
    ["only prose", "Dear Sam, I forgot the file.", /No level was found/],
    ["only a short level", ROPEWALK.slice(1).join("\n"), /No level was found \(line 1\): this level has only 15/],
    ["2,001 levels", ONE.repeat(2001), /2,000 levels/],
    ["pasted text over 2 MB", `${ONE};${"é".repeat(1_100_000)}`, /2 MB/],
  ])("%s", (_, source, message) => {
    expect(() => read(source)).toThrow(InputError);
    expect(() => read(source)).toThrow(message);
  });

  test("but not one of exactly 2,000 levels", () => {
    expect(read(ONE.repeat(2000)).levels).toHaveLength(2000);
  });
});

describe("whatever the input", () => {
  const line = fc.oneof(
    { arbitrary: fc.constantFrom(...ROPEWALK), weight: 12 },
    fc.constantFrom("", " ", "\t", "; a", "; rules:", "```", "Title", "---", "……O", MAP),
    fc.string({ unit: "binary" }),
  );
  const anyText = fc.array(line, { size: "large" }).map((lines) => lines.join("\n"));

  test("bytes give levels or an InputError", () => {
    const anyBytes = fc.oneof(
      fc.uint8Array({ size: "large" }),
      anyText.map((text) => Buffer.from(text, "latin1")),
    );
    fc.assert(
      fc.property(anyBytes, (bytes) => {
        try {
          return read(bytes).levels.length > 0;
        } catch (error) {
          return error instanceof InputError;
        }
      }),
    );
  });

  test("text gives only well-formed levels, and problems that have a place", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        for (const entry of runnerFormat.read(text).entries) {
          expect(entry.level.rows.join()).toMatch(/^([.#@H\-S$X&0]{28},?){16}$/);
          expect(problemsOf(runnerFormat, entry).every(({ line, column }) => line > 0 && column > 0)).toBe(true);
        }
      }),
    );
  });

  test.each([" ", "\r", ";", "\\", "-", "=\n", " \n", ";\n", "a b\n"])("a long run of %j does not hang", (piece) => {
    expect(runnerFormat.read(`${ONE}\n;${piece.repeat(30_000)}?`).entries[0].level).toEqual(ropewalk);
  });
});
