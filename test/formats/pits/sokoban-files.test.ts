import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { verifyWin } from "../../../src/engine/replay.ts";
import { importLevels } from "../../../src/formats/import-levels.ts";
import { problemsOf } from "../../../src/formats/level-format.ts";
import { levelKey } from "../../../src/formats/level-key.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { pitsText } from "../../../src/formats/pits/text.ts";
import { finish } from "../../../src/formats/steps.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { run, scratchFile } from "../../cli/run.ts";
import { hasOutsideLevels, readOutsideFile } from "../../support/shared.ts";
import { level as pit, play } from "../../systems/pits/support.ts";
import { sample as runnerSample } from "../runner/import/files.ts";

const SAMPLES = new URL("samples/", import.meta.url);
const sample = (name) => readFileSync(new URL(name, SAMPLES));
const open = (content, name = "", clock?) => importLevels(pitsFormat, name, Buffer.from(content), clock);
const levelsOf = ({ entries }) => entries.map(({ level }) => level);
const namesOf = (file) => levelsOf(file).map(({ name }) => name);
const keysOf = (file) => levelsOf(file).map((level) => levelKey(pitsFormat, level));
const faultsOf = (file) => [...file.problems, ...file.entries.flatMap((entry) => problemsOf(pitsFormat, entry))];
const codesOf = (file) => faultsOf(file).map(({ code }) => code);

const A = "######\n#@$ .#\n######";
const B = "#######\n#@$  .#\n#######";
const slc = (...levels) =>
  `<SokobanLevels>\n<LevelCollection>\n${levels.join("\n")}\n</LevelCollection>\n</SokobanLevels>`;
const slcLevel = (board, id = "One") => `<Level Id="${id}">\n${board.replace(/^.*$/gm, "<L>$&</L>")}\n</Level>`;

describe("the samples", () => {
  /** The level names, the problems, and moves that win the last level on their last tick. */
  const EXPECTED = {
    "collection.slc": [["Salt & pepper"], [], "RR", 2],
    "corridor.xsb": [["Steps"], [], "2(ud)3R", 7],
    "empty-row.xsb": [["Banner"], [], "9 RRR", 3],
    "letters.sok": [["Letters"], [], "RRR", 3],
    "notes.txt": [["LEVEL 1", "LEVEL 2"], [], "3r", 3],
    "outside-pieces.xsb": [["Outside pieces"], ["sealed-plate"], "RR", 2],
    "row-remark.xsb": [["A"], [], "RldR", 4],
    "starts-solved.xsb": [["Round trip"], ["already-won"], "udRurrdL", 8],
    "wide-room.xsb": [["Wide room"], [], "u6ld26R", 34],
    "with-solutions.sok": [["First", "Second"], [], "R*RR", 3],
  };

  it.each(readdirSync(SAMPLES))("%s is read, and won by the command", async (name) => {
    const [names, codes, moves, tick] = EXPECTED[name];
    const file = await open(sample(name), name);
    expect([namesOf(file), codesOf(file)]).toEqual([names, codes]);
    const path = scratchFile(sample(name));
    const played = await run(["play", path, "--game", "pits", "--level", `${names.length}`, "--moves", moves]);
    expect(JSON.parse(played.out)).toMatchObject({ status: "won", tick });
  });

  it.each(["collection.slc", "with-solutions.sok"])("%s has a title and an author", async (name) => {
    const { out } = await run(["check", scratchFile(sample(name)), "--game", "pits", "--json"]);
    expect(JSON.parse(out)).toMatchObject({ title: "Mine", author: "A. Maker" });
  });

  it("with-solutions.sok keeps its solutions", async () => {
    expect((await open(sample("with-solutions.sok"))).entries.map(({ solution }) => solution)).toEqual(["RR", "3R"]);
  });

  it("those that the last release read keep their keys", async () => {
    const names = ["corridor.xsb", "empty-row.xsb", "outside-pieces.xsb", "row-remark.xsb", "starts-solved.xsb"];
    const keys = await Promise.all(names.map(async (name) => keysOf(await open(sample(name)))[0]));
    expect(keys).toEqual([
      "5e06675df17a2f72",
      "037c586c2e3655ea",
      "da3e51a3d7700466",
      "58e10c3b4e348cb1",
      "13a84149fd785d0e",
    ]);
  });
});

it("a stored level or a link may be a Sokoban board", () => {
  expect(levelsOf(pitsText.read(`; One\n${A}`))).toEqual(levelsOf(pitsFormat.read(`; One\n${A}`)));
  expect(pitsText.read("Only words").entries).toEqual([]);
});

describe("SOK boards", () => {
  it.each([
    ["letters", "#####\n#Pb-#\n#-B-# ; a remark\n#####", "#####\n#+$ #\n# * #\n#####"],
    ["counted letters", "6#|#p2b2.#|6#", "######\n#@$$..#\n######"],
    ["an edge of letters", "BBBBB\nBpb.B\nBBBBB", "*****\n*@$.*\n*****"],
    ["empty rows of any length", `# # #\n-----\n__\n${A}`, `# # #||\n-\n${A}`],
  ])("may have %s", async (_, text, plain) => {
    const file = await open(text);
    expect([keysOf(file), codesOf(file)]).toEqual([keysOf(await open(plain)), []]);
  });

  it("a line of dashes between two whole boards parts them", async () => {
    expect(keysOf(await open(`${A}\n------\n${B}\n-\n${A}`))).toEqual(keysOf(await open([A, B, A].join("\n\n"))));
  });

  it.each([
    ["notes that a program made up", `One\n${A}\nRating: 5\n\nTwo\n${B}\nRating: 4`],
    ["prose after each board", `One\n\n${A}\nAn easy one.\n\nTwo\n\n${B}\nA hard one.`],
    ["a title line for one and a label for the other", `One\n\n${A}\n\n2\n\n${B}\nTitle: Two`],
    ["the same, the other way round", `${A}\nTitle: One\n\nTwo\n\n${B}`],
    ["remarks", `One\n:: not this\n${A}\n\nTwo\n\n:: nor this\n\n${B}\n:: the end`],
    ["a long comment", `One\n${A}\nComment:\nHello\n\nTitle: No\nComment-End:\nTwo\n${B}`],
    ["solutions with titles and notes", `One\n${A}\n\nMy best\nRR\nOptimizer: X\n\nTwo\n${B}\n\nA try\n\nRRR\nAt last`],
    ["a title straight after moves", `One\n${A}\nSolution\nRR\nTwo\n${B}`],
    ["titles a blank line below", `${A}\n\n; One\n\n${B}\n\n; Two`],
  ])("are rightly named with %s", async (_, text) => {
    expect(namesOf(await open(text))).toEqual(["One", "Two"]);
  });

  it.each(["Dull", "R2", "3D", "B2", "BBB", "Solution in Sight", "Part one: the start"])(
    "may be called %s",
    async (name) => {
      const file = await open(`${name}\n${A}\n\n${name}\n${B}`);
      expect([namesOf(file), codesOf(file)]).toEqual([[name, name], []]);
    },
  );

  it("take no name from a header, a note, or the board above", async () => {
    const text = `Collection: Mine\nA few rooms\n\n${A}\nSolution\nRR\nOptimizer: X\n\n${B}\nTitle: Two\n\n${A}`;
    expect(namesOf(await open(text))).toEqual(["Level 1", "Two", "Level 3"]);
  });
});

describe("solutions after a board", () => {
  it.each([
    ["Solution: RRR", "RRR"],
    ["; Solution (3 moves): r\n; rr", "r\nrr"],
    ["RRR", "RRR"],
    ["Solution/Pushes\n2(ud)3R\n\nSolution/Moves\n\nR2R\n\nSolution\nu3R", "R2R"],
    ["Snapshot\nR*R\n\nSaved Game\n[rr]ll\n\nudududR*", undefined],
  ])("%j gives %j", async (notes, solution) => {
    const [entry] = (await open(`${B}\n${notes}`)).entries;
    expect([entry.solution?.trim(), entry.problems, entry.level.name]).toEqual([solution, [], "Level 1"]);
  });

  it.each([
    ["Solution\nRR", /does not win/],
    ["\nududududR", /does not win/],
    ["Solution\nRRxR", /something other/],
    ["Solution\n2(R", /no partner/],
    ["Solution\n999(999(999(lr)))", /ticks at most/],
  ])("%j gets a warning, and its board stays", async (notes, cause) => {
    const file = await open(`${B}\n${notes}`);
    expect([namesOf(file), file.entries[0].solution]).toEqual([["Level 1"], undefined]);
    expect(faultsOf(file)).toEqual([
      { severity: "warning", code: "bad-solution", message: expect.stringMatching(cause), line: 5, column: 1 },
    ]);
  });

  it("are replayed only up to a total that goes with the file's size", async () => {
    const { entries } = await open(`${B}\nSolution\n600000u3R\n\n`.repeat(20));
    expect(entries.filter(({ solution }) => solution)).toHaveLength(1);
    expect(entries[19].problems[0].message).toMatch(/too long to replay/);
  });

  it("are kept only if they win the real game", () => {
    const room = "#####\n#@$.#\n# * #\n#   #\n#####";
    let kept = 0;
    fc.assert(
      fc.property(fc.stringMatching(/^[lurd]{1,9}$/), (moves) => {
        const [{ level, solution }] = pitsFormat.read(`${room}\nSolution\n${moves}`).entries;
        if (solution) kept++;
        if (solution) expect(play(level, solution).won).toBe(true);
      }),
      { numRuns: 300 },
    );
    expect(kept).toBeGreaterThan(10);
  });
});

describe("SLC", () => {
  it("gives the levels that text gives, with leading spaces and empty rows", async () => {
    const board = `  # #\n\n ${A.replaceAll("\n", "\n ")}`;
    const file = await open(slc(slcLevel(`\n${board}\n`), slcLevel("5#|#pb.#|5#", "")));
    expect(keysOf(file)).toEqual(keysOf(await open(`${board.replace("\n\n", "\n-\n")}\n\n#####\n#@$.#\n#####`)));
    expect([namesOf(file), codesOf(file)]).toEqual([["One", "Level 2"], []]);
  });

  it("reads Latin-1 and entities, and passes over a DOCTYPE and a blank first line", async () => {
    const head = '\n<?xml version="1.0" encoding="ISO-8859-1"?>\n<!DOCTYPE a [<!ENTITY b SYSTEM "none.txt">]>\n';
    const file = await open(Buffer.from(head + slc(slcLevel(A, "Zoë &#8364; &lt;&b;")), "latin1"));
    expect(namesOf(file)).toEqual(["Zoë € <&b;"]);
  });

  it("places each problem in the file, and says which levels are left out", async () => {
    const file = await open(slc(slcLevel(A.replace("$ ", "$x")), "<Level/>", slcLevel(`#@$.${"#".repeat(70)}`)));
    expect(faultsOf(file).map(({ code, line, column }) => [code, line, column])).toEqual([
      ["damaged-level", 8, undefined],
      ["level-size", 10, undefined],
      ["unknown-character", 5, 7],
    ]);
  });

  it.each([
    ["cut off", slc(slcLevel(A)).slice(0, -30), /damaged or cut off.*line \d/],
    ["nested without end", `<SokobanLevels>${"<a>".repeat(100_000)}`, /damaged/],
    ["too long", slc(slcLevel("#").repeat(2001)), /limit of 2,000 levels/],
    ["all tags", slc("<a/>".repeat(300_000)), /more in it than/],
    ["empty", slc(), /No level was found/],
  ])("is refused when %s", async (_, text, cause) => {
    await expect(open(text)).rejects.toThrow(cause);
  });
});

it.each([
  ["text", `${A}\nSolution\nRR\n\n`.repeat(50)],
  ["SLC", slc(slcLevel(A).repeat(50))],
])("a collection in %s is read in slices, to the same levels", async (_, text) => {
  let [time, rests] = [0, 0];
  const clock = { now: () => (time += 5), rest: async () => void rests++ };
  expect(levelsOf(await open(text, "", clock))).toEqual(levelsOf(await open(text)));
  expect(rests).toBeGreaterThanOrEqual(25);
});

describe("other games", () => {
  const HEX = "  # # # #\n #       #\n# @ $ .   #\n #       #\n  # # # #";
  const TWO = "#######\n#@$.$.@#\n#######";

  it.each([
    ["", HEX, /Hexoban/],
    ["", slc(slcLevel(HEX)), /Hexoban/],
    ["a.tsb", A, /Trioban/],
    ["a.OSB", A, /Octoban/],
    ["", `Game type: Trioban\n\n${A}`, /Trioban/],
    ["", `${TWO}\n\n${TWO}`, /Multiban/],
    ["", slc(slcLevel(TWO), slcLevel(TWO)), /Multiban/],
    ["a.ssx", "<SokobanLibrary></SokobanLibrary>", /SokoSolve/],
    ["", runnerSample("reference.txt"), /Gold Runner/],
  ])("file %# is refused by name", async (name, text, kind) => {
    await expect(open(text, name)).rejects.toThrow(kind);
  });

  it.each(["collection.slc", "corridor.xsb"])("Cave-In and Gold Runner say where %s belongs", async (name) => {
    for (const game of ["cave", "runner"]) {
      expect((await run(["check", scratchFile(sample(name)), "--game", game])).err).toMatch(/Sokoban.*Puzzle Pits/);
    }
  });

  it("one such board among others is named, and the rest are read", async () => {
    const file = await open([A, HEX, TWO].join("\n\n"));
    expect(namesOf(file)).toEqual(["Level 1", "Level 3"]);
    expect(faultsOf(file).map(({ message }) => /\w+ban/.exec(message)?.[0])).toEqual(["Hexoban", "Multiban"]);
  });

  it("a square board with diagonal walls is no Hexoban", async () => {
    expect(codesOf(await open("   #\n  # #\n # @ #\n# $ . #\n #   #\n  # #\n   #"))).toEqual([]);
  });

  it.each(readdirSync(new URL("../runner/import/samples/", import.meta.url)))("%s gives no junk", async (name) => {
    await expect(open(runnerSample(name), name)).rejects.toMatchObject({ message: expect.stringMatching(/\.$/) });
  });
});

const winOf = (level, moves) => verifyWin(pitsGame, level, { seed: 1, moves });
const exported = (levels, bestOf = (_level): unknown => undefined) =>
  finish(pitsFormat.exporter.write("My\nset", levels, bestOf));

describe("a SOK export", () => {
  const [room] = levelsOf(pitsFormat.read(`Room\n${B}`));

  it("has the collection, and each title, board and best solution", () => {
    expect(exported([room], (level) => winOf(level, "up wait right:3"))).toEqual({
      text: `; Exported from Gold Runner\nCollection: My set\n\nRoom\n\n${B}\nTitle: Room\n\nSolution\nRRR\n`,
      levels: 1,
      solutions: 1,
      leftOut: [],
    });
  });

  it("reads back as the same levels, whatever they are called", async () => {
    const awkward = [
      "Solution",
      "RRR",
      "#@$.#",
      "a #$.# b",
      "ground",
      "objects",
      "Author: Me",
      ":: a",
      "; a",
      "7",
      "BBB",
    ];
    const anyName = fc.oneof(
      fc.constantFrom(...awkward, "Comment-End:", "x".repeat(90)),
      fc.stringMatching(/^[!-~]+$/),
    );
    const anyBoard = fc.constantFrom(A, `# #\n-\n${B}`, "*****\n*@$.*\n*****", `${sample("outside-pieces.xsb")}`);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(anyName, anyBoard), { minLength: 1, maxLength: 4 }), async (parts) => {
        const levels = parts.map(([name, board]) => ({ ...levelsOf(pitsFormat.read(board))[0], name }));
        const file = await open(exported(levels, (level) => winOf(level, "RRR")).text);
        expect([file.title, file.problems, levelsOf(file)]).toEqual(["My set", [], levels]);
        for (const { solution, problems } of file.entries)
          expect([solution, problems]).toEqual([expect.any(String), []]);
      }),
      { numRuns: 100 },
    );
  });

  it("writes a pit from the editor without its margin, and a pillar as a wall", () => {
    const drawn = pit("::::::: ::::::: ::..o:: ::::::: :::::::", "....... .#####. .I@$.#. .#####. ......$");
    expect(exported([drawn]).text).toContain("\n\n#####\n#@$.#\n#####\nTitle: Test");
  });

  it("says which levels it leaves out, and why", () => {
    const walled = (ground, objects) => pit(`...... .${ground}. ......`, `###### #${objects}# ######`);
    const levels = [
      walled("..o~", "@$.."),
      room,
      walled("..o.", "@$.$"),
      walled("..o:", "@$.."),
      walled("..o.", ".$.."),
      pit("o..... ....o. ......", "..#### ##@$.# ######"),
      undefined,
    ];
    const { levels: count, leftOut } = exported(levels);
    expect([count, ...leftOut.map(({ index, reason }) => `${index} ${reason}`)]).toEqual([
      1,
      "0 has more than walls, barrels and plates",
      "2 does not have one barrel for each plate",
      "3 is not closed by walls",
      "4 cannot be started",
      "5 has a barrel or a plate outside its walls",
      "6 cannot be read",
    ]);
  });
});

describe.skipIf(!hasOutsideLevels)("outside collections", () => {
  const outside = (name) => open(readOutsideFile(`sokoban/${name}`), name);

  it.each([
    ["dh1.slc", 10, "The dh1 collection", "David Holland"],
    ["dh5.sok", 20, "dh5", "David Holland"],
    ["SokEvo.sok", 107, "SokEvo", "Lee J Haywood"],
    ["sasquatch.xsb", 50, undefined, "David W Skinner"],
    ["microban.xsb", 155, undefined, undefined],
  ])("%s is read cleanly, and comes back from an export", async (name, count, title, author) => {
    const file = await outside(name);
    expect([new Set(namesOf(file)).size, file.title, file.author, faultsOf(file)]).toEqual([count, title, author, []]);
    expect(levelsOf(await open(exported(levelsOf(file)).text))).toEqual(levelsOf(file));
  });

  it("each numbered line of Microban's solutions wins, and comes back from an export", async () => {
    const lines = String(readOutsideFile("sokoban/microban.solutions.txt")).trim().split("\n");
    const levels = levelsOf(await outside("microban.xsb"));
    const { text } = exported(levels, (level) => winOf(level, lines[levels.indexOf(level)]));
    const solutions = (await open(text)).entries.map(({ solution }) => solution.replaceAll("\n", ""));
    expect(solutions).toEqual(lines.map((line) => line.split(/\s+/)[1]));
  });
});
