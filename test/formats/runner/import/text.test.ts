import { describe, expect, test } from "vitest";
import { problemsOf } from "../../../../src/formats/level-format.ts";
import { runnerFormat } from "../../../../src/formats/runner/format.ts";
import { digitsOf, mapsOf, marked, open, REFERENCE, sampleText } from "./files.ts";

const spaced = (rows) => rows.map((row) => row.replaceAll(".", " "));
const messagesOf = ({ problems }) => problems.map(({ message }) => message);

describe("quoted rows", () => {
  const joined = (rows) =>
    spaced(rows)
      .map((row) => `"${row}"`)
      .join(" +\n");
  const script = (...maps) => `var levels = [\n${maps.map(joined).join(",\n")}\n];\n`;
  const json = (...maps) => JSON.stringify({ name: "http://a/*", levels: maps.map(spaced) });

  test("in comments are not read, and neither are other strings", async () => {
    const retired = `/* Don't use:\n${joined(marked(9))} */ // it's "${"#".repeat(28)}"\n`;
    const file = await open(
      `${retired}var rule = "${"-".repeat(40)}", site = "http://a";\n${script(marked(0), marked(1))}`,
    );
    expect(mapsOf(file)).toEqual([marked(0), marked(1)]);
    expect(file.problems).toEqual([]);
  });

  test.each([
    ["one flat list", JSON.stringify(spaced([...marked(0), ...marked(1)]))],
    ["a code fence", `\`\`\`js\n${script(marked(0), marked(1))}\`\`\``],
    ["single quotes", script(marked(0), marked(1)).replaceAll('"', "'")],
    ["curly quotes", script(marked(0), marked(1)).replace(/"(.*)"/g, "“$1”")],
  ])("are read from %s", async (_, text) => {
    expect(mapsOf(await open(text))).toEqual([marked(0), marked(1)]);
  });

  describe.each([script, json])("a damaged level does not shift the others", (write) => {
    test.each([
      ["a row is lost", REFERENCE.slice(1), /Level 2.*15 rows/],
      ["a row is short", REFERENCE.with(12, REFERENCE[12].slice(1)), /Level 2.*not 28 tiles/],
      ["a tile is unknown", REFERENCE.with(12, `?${REFERENCE[12].slice(1)}`), /Level 2.*not 28 tiles/],
    ])("when %s", async (_, rows, reason) => {
      const file = await open(write(marked(0), rows, marked(1)));
      expect(mapsOf(file)).toEqual([marked(0), marked(1)]);
      expect(messagesOf(file)).toEqual([expect.stringMatching(reason)]);
    });
  });

  test.each([-100, -4])("a file that is cut off at %i says so", async (end) => {
    expect(messagesOf(await open(script(marked(0), marked(1)).slice(0, end)))).toEqual([
      expect.stringMatching(/cut off/),
    ]);
  });

  test("a flat list that is cut off keeps its whole levels", async () => {
    const file = await open(JSON.stringify(spaced([...marked(0), ...marked(1)])).slice(0, -100));
    expect(mapsOf(file)).toEqual([marked(0)]);
    expect(messagesOf(file)).toEqual([expect.stringMatching(/Level 2.*cut off/)]);
  });

  test("a problem has its line and column", async () => {
    const [entry] = (await open(script(REFERENCE.with(1, REFERENCE[14])))).entries;
    expect(problemsOf(runnerFormat, entry)[0]).toMatchObject({ code: "start-count", line: 16, column: 6 });
  });

  test("a file of ours may quote a row in a note", async () => {
    const file = await open(`; "${"#".repeat(28)}"\n; Mine\n${REFERENCE.join("\n")}`);
    expect(file).toMatchObject({ entries: [{ level: { name: "Mine", rules: "standard" } }] });
  });
});

describe("a Total Recall backup", () => {
  const backup = (summary, ...lines) => `LODE RUNNER WEB GAME.Today.A. Player.${btoa(summary)}\n${lines.join("\n")}\n`;
  const letter = (values) => "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef"[values.reduce((sum, value) => sum + value) % 32];
  const runs = (rows) => digitsOf(rows).join("").replaceAll("0".repeat(52), "z0") + letter(digitsOf(rows));
  const plain = (rows) => [...spaced(rows), letter([...Buffer.from(spaced(rows).join(""))])].join("\n");

  test.each([
    ["2", runs],
    ["1", plain],
    ["1", (rows) => plain(rows).replace(/ +$/gm, "")],
  ])("of version %s is read, and says if levels are missing", async (version, write) => {
    const maps = [marked(0).fill(".".repeat(28), 0, 3), marked(1)];
    const file = await open(backup(`${version}02`, ...maps.map(write)));
    expect(mapsOf(file)).toEqual(maps);
    expect([...file.problems, ...file.entries.flatMap(({ problems }) => problems)]).toEqual([]);
    expect(messagesOf(await open(backup(`${version}0a`, write(maps[0]))))).toEqual([
      expect.stringMatching(/1 of its 10/),
    ]);
  });

  test.each([
    [`1${runs(REFERENCE).slice(1)}`, /Level 1.*check letter/],
    [runs(REFERENCE).slice(1), /Level 1.*447 tiles/],
    [runs(REFERENCE).slice(0, 50), /Level 1 is damaged or cut off/],
  ])("leaves out a damaged level", async (line, reason) => {
    const file = await open(backup("202", line, runs(marked(1))));
    expect(mapsOf(file)).toEqual([marked(1)]);
    expect(messagesOf(file)).toEqual([expect.stringMatching(reason)]);
  });

  test("warns of plain rows that do not match their check letter", async () => {
    const { entries } = await open(backup("101", plain(REFERENCE).replace(" ", "#")));
    expect(entries[0].problems).toMatchObject([{ code: "check-letter", line: 18 }]);
  });

  test("of another version, or with a broken first line, is refused", async () => {
    await expect(open(backup("301", runs(REFERENCE)))).rejects.toThrow(/version 3/);
    await expect(open("LODE RUNNER WEB GAME.2026-01")).rejects.toThrow(/damaged first line/);
  });
});

describe("a KGoldrunner game", () => {
  const MAP = sampleText("game_mine.txt").split("\n")[5];
  const game = (count, ...levels) =>
    [`// G00${count} T my N`, ' i18n("Mine");', ...levels.flatMap((lines, at) => [`// L00${at + 1}`, ...lines])].join(
      "\n",
    );

  test("has its title, names and hints, and warns of its timing", async () => {
    const texts = [' NOTi18n("A \\"b\\" // Ü");', ' i18n("One\\n"', ' "\\n"', ' "Two \\\\n"', ' ", more");'];
    const note = ' i18nc("For translators", " ");\n';
    const file = await open(note + game(2, ["// .dwf true", MAP, ...texts], [MAP]));
    expect(file).toMatchObject({ title: "Mine", problems: [{ code: "other-timing", severity: "warning" }] });
    expect(file.entries.map(({ level: { name, hint } }) => [name, hint])).toEqual([
      ['A "b" // Ü', "One\nTwo \\n, more"],
      ["", undefined],
    ]);
  });

  test("has its own letters, and a map may end in spaces", async () => {
    const [rows] = mapsOf(await open(game(1, [`//  ${"MXFHZTNER".padEnd(560)}`])));
    expect(rows).toEqual(["#@XHS-$0&".padEnd(28, "."), ...Array(19).fill(".".repeat(28))]);
  });

  test("keeps a level with too many guards, and says why it cannot be played", async () => {
    const { entries } = await open(
      game(2, ...[31, 32].map((more) => [`//  ${"E".repeat(more)}${MAP.slice(4 + more)}`])),
    );
    expect(entries.map(({ level }) => runnerFormat.whyUnplayable(level))).toEqual([
      undefined,
      expect.stringMatching(/33 guards.*32 at most/),
    ]);
  });

  test.each([
    [game(2, [MAP], [MAP.slice(0, 104)]), /Level 2.*100 of its 560/],
    [game(2, [MAP], [`${MAP}M`]), /Level 2.*over 560/],
    [game(2, [MAP], [MAP.replace("R", "?")]), /Level 2.*no tile in column 513/],
    [game(3, [MAP]), /cut off: it has 1 of its 3/],
    [game(1, [MAP, ' i18n("Fir']), /cut off in the middle/],
  ])("says what is damaged", async (text, reason) => {
    const file = await open(text);
    expect(file.entries).toHaveLength(1);
    expect(file.problems[0]).toMatchObject({ severity: "error" });
    expect(file.problems[0].message).toMatch(reason);
  });

  test("with no header is refused", async () => {
    await expect(open(`// L000\n${MAP}`)).rejects.toThrow(/KGoldrunner file has no header/);
  });
});

describe("a VGLC level", () => {
  /** A small map, in the top left corner of solid wall. */
  const vglc = (map) => Array.from({ length: 22 }, (_, y) => (map.split(" ")[y] ?? "").padEnd(32, "B")).join("\n");

  test.each([
    ["needs no ladder", "#.-E #MGb", "H.-0 H&$#"],
    ["gets one above its highest ladder", "... ... ..# MG#", "..S ..S ..H &$H"],
    ["gets one that can be reached after the gold", ".... .M.. BB.. BBG.", "...S .&.S @@.S @@$S"],
    ["gets one where the roof is open", "BBB. MG..", "@@@S &$.S"],
    ["gets one through the roof if it must", "bbb MG.", "##S &$S"],
  ])("%s", async (_, map, expected) => {
    const [{ level, problems }] = (await open(vglc(map))).entries;
    const rows = expected.split(" ");
    expect(rows.map((row, y) => level.rows[y].slice(0, row.length))).toEqual(rows);
    expect(problems.map(({ code }) => code)).toEqual(expected.includes("S") ? ["added-ladder"] : []);
    expect(runnerFormat.check(level)).toEqual([]);
  });

  test.each([
    [vglc("MG").slice(0, 400), /cut off or damaged: it has 13 rows/],
    [vglc("MG ?"), /damaged: line 2/],
  ])("that is damaged is refused", async (text, reason) => {
    await expect(open(text)).rejects.toThrow(reason);
  });
});

describe("one level with empty lines for empty rows", () => {
  const EMPTY = ".".repeat(28);
  const trimmed = (rows) =>
    `${spaced(rows)
      .map((row) => row.trimEnd())
      .join("\n")}\n`;

  test.each([[[0]], [[0, 1, 7]], [[15]], [[0, 5, 15]]])("may have them at rows %j", async (empties) => {
    const rows = REFERENCE.map((row, y) => (empties.includes(y) ? EMPTY : row));
    expect(mapsOf(await open(trimmed(rows)))).toEqual([rows]);
    expect((await open(`; rules: classic\n; Mine\n${trimmed(rows)}`)).entries).toMatchObject([
      { level: { name: "Mine", rules: "classic", rows } },
    ]);
  });

  test.each([
    ["a short level before blank lines", `${REFERENCE.slice(1).join("\n")}\n\n\n`],
    ["two short levels", `${REFERENCE.slice(9).join("\n")}\n\n${REFERENCE.slice(8).join("\n")}\n`],
  ])("is not made of %s", async (_, text) => {
    await expect(open(text)).rejects.toThrow(/only \d+ of its 16 rows/);
  });
});
