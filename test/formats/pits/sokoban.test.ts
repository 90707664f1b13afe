import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { defaultStart } from "../../../src/engine/game.ts";
import { parseScript, playMoves } from "../../../src/engine/script.ts";
import { Status, statusOf } from "../../../src/engine/world.ts";
import { problemsOf } from "../../../src/formats/level-format.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { toLurd } from "../../../src/formats/pits/lurd.ts";
import { readLevels } from "../../../src/formats/read-levels.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { hasOutsideLevels, readOutsideFile } from "../../support/shared.ts";
import { play } from "../../systems/pits/support.ts";

const BOARD = " ####\n##+ #\n# $*#\n#####";
const levelsIn = (text) => pitsFormat.read(text).entries.map(({ level }) => level);
const names = (text) => levelsIn(text).map(({ name }) => name);

describe("Sokoban text", () => {
  it("becomes barrels and plates, with empty space outside the walls", () => {
    expect(levelsIn(BOARD)).toMatchObject([
      { ground: [":....", "..o..", "...o.", "....."], objects: [".####", "##@.#", "#.$$#", "#####"] },
    ]);
  });

  it.each([
    ["dashes and underscores", "_####\n##+-#\n#-$*#\n#####"],
    ["run lengths", "-4#|2#+-#|#-$*#|5#"],
    ["run lengths over two lines, with a group", "-2(2#)|2#+-#|\n#-$*#|5#"],
    ["an indent", BOARD.replace(/^/gm, "    ")],
    ["a tab for an indent", BOARD.replace(/^/gm, "\t")],
    ["a remark after a row", BOARD.replace("$*#", "$*# ; this one last")],
    ["remarks after the outer rows", `${BOARD.replace("####", "#### // top")}; row #4`],
    ["words after a row", BOARD.replace("+ #", "+ #   start here")],
    ["a ruler of #", `##########\n\n${BOARD}`],
  ])("is the same with %s", (_, text) => {
    expect(levelsIn(text)).toEqual(levelsIn(BOARD));
  });

  it.each([
    ["comments before", `; A set\n\n; One\n\n${BOARD}\n\n; Two\n\n${BOARD}\n`],
    ["comments before, with no blank lines", `; One\n${BOARD}\n; Two\n${BOARD}`],
    ["comments after", `; A set\n\n${BOARD}\n; One\n\n${BOARD}\n; Two\n`],
    ["labels after", `Title: A set\n\n1\n${BOARD}\nTitle: One\nAuthor: Me\n\n2\n${BOARD}\nID: 7\nTitle: Two`],
    ["labels before", `Title: One\nAuthor: Me\n${BOARD}\n\nSome prose.\n\nTitle: Two\nAuthor: Me\n${BOARD}`],
    ["plain lines before", `One\n${BOARD}\nAuthor: Me\n\nTwo\n${BOARD}\nAuthor: Me`],
  ])("takes titles from %s", (_, text) => {
    expect(names(text)).toEqual(["One", "Two"]);
  });

  it.each(["#1", "# 2.", "## 3"])("takes %s for a title, not a row", (name) => {
    const level = { ...levelsIn(BOARD)[0], name };
    expect(levelsIn(`${name}\n${BOARD}\n${name}\n${BOARD}\n\n${name}\n\n${BOARD}`)).toEqual([level, level, level]);
  });

  it("a tab that indents only some rows is an error", () => {
    const { entries } = pitsFormat.read(BOARD.replace(" ", "\t"));
    expect(entries[0].problems).toMatchObject([{ code: "unknown-character", line: 1, column: 1 }]);
  });

  it("a slip in a row is an error with its place, and does not split the board", () => {
    const { entries } = pitsFormat.read(`; One\n${BOARD.replace("# $", "#X$")}`);
    expect(entries.map(({ problems }) => problems)).toMatchObject([
      [{ code: "unknown-character", line: 4, column: 2 }],
    ]);
  });

  it("a lone dash between rows is an empty row", () => {
    expect(levelsIn(`# # #\n-\n${BOARD}`)[0].objects.slice(0, 3)).toEqual(["#.#.#", ".....", ".####"]);
  });

  it("whatever line is spoilt or put in, the board is read the same or there is a problem", () => {
    const rows = ["######", "#@$. #", "# $. #", "#    #", "######"];
    const scrap = fc.constantFrom("", "; note", "two words", "> ", "x", '"', "no. ", " // a", "\t", " (easy)");
    const layers = (text) => levelsIn(text).map(({ ground, objects }) => [ground, objects]);
    fc.assert(
      fc.property(fc.nat(4), scrap, fc.constantFrom("%r%s", "%s%r", "%r\n%s", "%r %s"), (y, extra, form) => {
        const text = rows
          .with(
            y,
            form.replace("%s", extra).replace("%r", () => rows[y]),
          )
          .join("\n");
        const file = pitsFormat.read(text);
        const problems = [...file.problems, ...file.entries.flatMap((entry) => entry.problems)];
        if (problems.length === 0) expect(layers(text)).toEqual(layers(rows.join("\n")));
      }),
      { numRuns: 600 },
    );
  });

  it.each([["quoted", BOARD.replace(/^/gm, "> ")]])("a board that is %s is not lost without a word", (_, lost) => {
    expect(pitsFormat.read(`${BOARD}\n\n${lost}`).problems[0]).toMatchObject({ code: "skipped-row" });
  });

  it("boards that are left out count towards the limit on levels", () => {
    expect(() => readLevels(pitsFormat, `#@$.65#\n\n`.repeat(2000) + BOARD)).toThrow(/limit of 2,000 levels/);
  });

  it("a board over the limit is left out, however it is written", () => {
    const file = pitsFormat.read(`${BOARD}\n\n#@$.#|999999999(999999999#)`);
    expect(file.entries).toHaveLength(1);
    expect(file.problems).toMatchObject([{ code: "level-size", line: 6 }]);
  });
});

describe("LURD", () => {
  const [room] = levelsIn("######\n#    #\n#@$ .#\n######");
  const lurd = (script) => toLurd(room, defaultStart(pitsGame), parseScript(pitsGame, script));

  it("is read in either case, wrapped, or with counts", () => {
    for (const script of ["udRR", "UD\n rr", "ud2R"]) expect(play(room, script)).toMatchObject({ won: true, moves: 4 });
  });

  it("is written with capitals for pushes and without bumps", () => {
    expect(lurd("left up:2 down right:9")).toBe("udRR");
  });

  it("drops waits and items that changed nothing", () => {
    expect(lurd("wait right wait:9 red-gem right")).toBe("RR");
  });

  it("cannot hold a wait that moved something", () => {
    const [belt] = levelsIn("ground\n..>>o\nobjects\n@$...");
    expect(toLurd(belt, defaultStart(pitsGame), parseScript(pitsGame, "right wait:2"))).toBeUndefined();
  });
});

describe.skipIf(!hasOutsideLevels)("outside collections", () => {
  const open = (name) => readLevels(pitsFormat, readOutsideFile(`sokoban/${name}`));

  it.each([
    ["microban.xsb", 155, "1", "155 The Dungeon"],
    ["sasquatch.xsb", 50, "1", "50"],
    ["SokEvo.sok", 107, "Claire", "Isabelle"],
    ["dh5.sok", 20, "dh5#01", "dh5#20"],
  ])("%s loads cleanly", (name, count, first, last) => {
    const { entries, problems } = open(name);
    const titles = entries.map(({ level }) => level.name);
    expect([titles.length, new Set(titles).size, titles[0], titles.at(-1)]).toEqual([count, count, first, last]);
    expect([...problems, ...entries.flatMap((entry) => problemsOf(pitsFormat, entry))]).toEqual([]);
  });

  it("all 155 Microban solutions win, and are copied back letter for letter", () => {
    const solutions = String(readOutsideFile("sokoban/microban.solutions.txt")).match(/[lurd]+/gi);
    const start = defaultStart(pitsGame);
    const results = open("microban.xsb").entries.map(({ level }, index) => {
      const moves = parseScript(pitsGame, solutions[index]);
      const world = pitsGame.createWorld(level, start);
      playMoves(pitsGame, world, moves);
      return statusOf(world) === Status.Won && toLurd(level, start, moves);
    });
    expect(results).toHaveLength(155);
    expect(results).toEqual(solutions);
  });
});
