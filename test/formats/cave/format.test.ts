import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advance } from "../../../src/engine/game.ts";
import { caveFormat } from "../../../src/formats/cave/format.ts";
import { reachWithoutBlasting } from "../../../src/formats/cave/reach.ts";
import { problemsOf } from "../../../src/formats/level-format.ts";
import { cleanName } from "../../../src/formats/name.ts";
import { readLevels } from "../../../src/formats/read-levels.ts";
import { caveGame } from "../../../src/games/cave.ts";
import { openCave, rowsOf, run } from "../../support/cave.ts";
import { anyActions, anyCave, anyRows } from "../../support/cave-arbitraries.ts";

const CAVES = [
  { name: "Café", rows: ["&.....", "#...$.", "###!##"] },
  { name: "Second", rows: ["...$", "####"] },
];
const CLEAN = "; Café\n&.....\n#...$.\n###!##\n\n; Second\n...$\n####\n";

const cavesIn = (source) => readLevels(caveFormat, source).entries.map(({ level }) => level);
const eachRow = (change) => CLEAN.replace(/^[^;\n].*/gm, change);

function problemsIn(text) {
  const { entries, problems } = readLevels(caveFormat, text);
  return [...problems, ...entries.flatMap((entry) => problemsOf(caveFormat, entry))];
}

describe("a file as people save it", () => {
  test.each([
    ["clean", CLEAN],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["no final newline", CLEAN.trimEnd()],
    ["a final Ctrl-Z", `${CLEAN}\x1a`],
    ["trailing spaces", CLEAN.replaceAll("\n", "  \t\n")],
    ["extra blank lines", `\n\n${CLEAN.replace("\n\n", "\n\n\n").replace("é\n", "é\n\n")}\n`],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["short rows", CLEAN.replace("&.....", "&").replace("$.", "$")],
    ["spaces for empty", CLEAN.replaceAll(".", " ")],
    ["non-breaking spaces for empty", CLEAN.replaceAll(".", "\u00a0")],
    ["ellipses", CLEAN.replaceAll("...", "…")],
    ["indented rows", eachRow("    $&")],
    ["rows indented by a tab", eachRow("\t$&")],
    ["a comment straight after a cave", CLEAN.replace("\n\n", "\n")],
    ["comments above the name", `; My caves\n; by me\n${CLEAN}`],
  ])("%s reads the same", (_, source) => {
    expect(cavesIn(source)).toEqual(CAVES);
    expect(problemsIn(source)).toEqual([]);
  });

  test.each([
    ["a title", `# My caves\n${CLEAN}`],
    ["an underlined title", CLEAN.replace("é\n", "é\nCave 1\n------\n")],
    ["prose", `Hello! Try these...\n\n${CLEAN}Have fun!\n`],
    ["a code fence", `\`\`\`text\n${CLEAN}\`\`\`\n`],
  ])("%s is skipped with a warning", (_, text) => {
    expect(cavesIn(text)).toEqual(CAVES);
    expect(new Set(problemsIn(text).map(({ severity, code }) => `${severity} ${code}`))).toEqual(
      new Set(["warning skipped-text"]),
    );
  });

  test("a row of spaces is an empty row in a cave drawn with spaces", () => {
    expect(cavesIn("    \n &$ \n    \n ## \n")[0].rows).toEqual(rowsOf(".... .&$. .... .##."));
  });

  test("a row of spaces ends a cave drawn with dots, and a warning says so", () => {
    expect(cavesIn("&.$\n   \n..$\n")).toHaveLength(2);
    expect(problemsIn("&.$\n   \n..$\n")).toMatchObject([{ code: "row-of-spaces", line: 2 }]);
  });

  test("a long name is cut", () => {
    expect(cavesIn(`; ${"é".repeat(30)}\n&$`)[0].name).toBe("é".repeat(23));
  });

  test("over 2,000 caves are refused", () => {
    expect(cavesIn("&$\n\n".repeat(2000))).toHaveLength(2000);
    expect(() => cavesIn("&$\n\n".repeat(9000))).toThrow("2,000");
  });
});

describe("an error has its line, column and cause", () => {
  test.each([
    ["unknown-character", "; A\n&..$\n.\t.#", 3, 2, "A tab"],
    ["unknown-character", "&…*$", 1, 3, "gold is $"],
    ["unknown-character", "&..$\nxxxx\n####", 2, 1, "rock is #"],
    ["unknown-character", "&..$\nXXXX", 2, 1, "rock is #"],
    ["long-row", `&$\n${"#".repeat(33)}`, 2, 33, "32 cells wide"],
    ["long-level", `; A\n&$\n${"##\n".repeat(32)}`, 34, 1, "33 rows"],
    ["start-count", "  &.$\n  ..&", 2, 5, "2 miners"],
    ["start-in-rock", "\n#.$", 2, 1, "top left"],
    ["no-gold", "; A\n&.!", 2, 1, "no gold"],
    ["unreachable-gold", "&#!\n$#$", 2, 3, "sealed off"],
  ])("%s in %j", (code, text, line, column, cause) => {
    const message = expect.stringContaining(cause);
    expect(problemsIn(text)).toMatchObject([{ severity: "error", code, line, column, message }]);
  });
});

describe("the checker", () => {
  const cave = (map) => ({ name: "", rows: rowsOf(map) });

  test.each([
    ["dynamite can open", "&!#$"],
    ["a cave-in opens", "&#$ .## .$# ###"],
    ["opens by itself", "&#$ #.#"],
  ])("passes gold that %s", (_, map) => {
    expect(caveFormat.check(cave(map))).toEqual([]);
  });

  test("knows how far a stack can sink", () => {
    expect(caveFormat.check(cave("&## .#$ .## .$#"))).toMatchObject([{ tile: { x: 2, y: 1 } }]);
  });

  test("names twenty sealed nuggets, and counts the rest", () => {
    const problems = caveFormat.check(cave(`&#${"$".repeat(30)}`));
    expect(problems).toHaveLength(20);
    expect(problems[19].message).toContain("10 more like it");
  });

  test("lets any cave with one start be played", () => {
    const reasons = ["&#$", "&", "&&$", "#$"].map((map) => caveFormat.whyUnplayable(cave(map)) !== undefined);
    expect(reasons).toEqual([false, false, true, true]);
  });

  test("never rules out a cell that the miner can get to without blasting", () => {
    fc.assert(
      fc.property(anyCave("..###$"), anyActions, (level, actions) => {
        const reached = reachWithoutBlasting(level);
        const world = openCave(level);
        for (const action of actions) {
          advance(caveGame, world, action);
          const { x, y } = run(world, "").player;
          expect(reached[y * world.width + x]).toBe(1);
        }
      }),
    );
  });
});

test("write then read gives back any drafts", () => {
  const name = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."; #.$\n") }));
  const draft = fc.record({ name: name.map(cleanName), rows: fc.oneof(anyRows(".#$!&", 32), anyRows("#&", 3)) });
  fc.assert(
    fc.property(fc.array(draft, { maxLength: 3 }), (drafts) => {
      const { entries, problems } = caveFormat.read(caveFormat.write(drafts));
      expect(entries.map(({ level }) => level)).toEqual(drafts);
      expect([...problems, ...entries.flatMap((entry) => entry.problems)]).toEqual([]);
    }),
  );
});

test("any text reads as well-formed caves, whose problems all have a line", () => {
  const pieces = fc.constantFrom(..."..##$!&  \n\n\t;x…😀\r", "```", "#".repeat(33), " ".repeat(40), "#\n".repeat(33));
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces, maxLength: 40, size: "max" }));
  fc.assert(
    fc.property(texts, (text) => {
      for (const entry of caveFormat.read(text).entries) {
        const { rows } = entry.level;
        expect(rows.join("\n")).toMatch(/^[.#$!&]{1,32}(\n[.#$!&]{1,32}){0,31}$/);
        expect(new Set(rows.map((row) => row.length)).size).toBe(1);
        expect(problemsOf(caveFormat, entry).filter(({ line, column }) => !(line > 0 && column > 0))).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});
