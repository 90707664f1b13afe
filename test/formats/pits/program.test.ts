import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  areAlternatives,
  branchName,
  changeList,
  fillStar,
  findStars,
} from "../../../src/formats/pits/drawn-changes.ts";
import { checkProgram, parseProgram, withProgram } from "../../../src/formats/pits/program.ts";
import { level, play } from "../../systems/pits/support.ts";

const SIZE = { width: 8, height: 6 };
const found = (text) => checkProgram(text, SIZE).map(({ code, line, column }) => `${code} ${line}:${column}`);

describe("the parser", () => {
  it("ignores case and white space outside braces", () => {
    expect(parseProgram(" on # :\n map#1 , 2,5 0::text#{ a:B }:", SIZE)).toEqual(
      parseProgram("ON#:MAP#1,2,50:TEXT#{ a:B }", SIZE),
    );
  });

  it.each([
    ["TEXT{Hi}", "missing-hash 1:5"],
    ["ON#:\n  JUMP#3", "unknown-command 2:3"],
    ["TEXT#{Hi", "syntax 1:6"],
    ["TEXT#{Hi}END#", "syntax 1:10"],
    ["MAP#1,2", "syntax 1:8"],
    ["LET#RA,1", "syntax 1:7"],
    ["#", "syntax 1:1"],
    ["IF#RA=1", "unmatched 1:1"],
    ["POP#:ELSE#", "unmatched 1:6"],
    ["ENDIF#", "unmatched 1:1"],
    ["IF#1=1:ELSE#:ELSE#:ENDIF#", "unmatched 1:14"],
    ["IF#1=1:OFF#", "unmatched 1:1"],
    ["IF#RA<=1:ENDIF#", "comparison 1:6"],
    ["IF#RA<>1:ENDIF#", "comparison 1:6"],
    ["LET#RA=201", "number-range 1:8"],
    ["ADD#RA,-1", "number-range 1:8"],
    ["MAP#1,1,101", "unknown-tile 1:9"],
    ["MAP#1,1,150", "unknown-tile 1:9"],
    ["MAP#9,1,1", "off-level 1:5"],
    ["TPORT#1,1=8,0", "off-level 1:13"],
    ["LET#R0=1", "read-only 1:5"],
    ["ADD#R1,1", "read-only 1:5"],
    ["SUB#RO,1", "read-only 1:5"],
    ["LET#RU=1", "read-only 1:5"],
    ["APPEAR#*", "undrawn-change 1:8"],
  ])("%j is an error: %s", (text, problem) => {
    expect(found(text)).toEqual([problem]);
    expect(parseProgram(text, SIZE)).toMatchObject({ statements: [], problems: [{ severity: "error" }] });
  });

  it.each([
    ["SILENT#:ON#:POP#", ["unreachable-code 1:1"]],
    ["END#:POP#:POP#", ["unreachable-code 1:6"]],
    ["ON#:POP#:ON#:END#", ["unreachable-code 1:14"]],
    ["IF#RA=1:POP#:ELSE#:END#:ENDIF#:SILENT#", ["unreachable-code 1:32"]],
    ["IF$#{yes}:ENDIF#", ["impossible-answer 1:1"]],
    ["IF#RA=1:POP#:ENDIF#:END#:OFF#:POP#", []],
  ])("%j still runs, with the warnings %j", (text, problems) => {
    expect(found(text)).toEqual(problems);
    expect(parseProgram(text, SIZE).statements).not.toEqual([]);
  });

  it("copes with the deepest nesting that fits, and refuses more text than that", () => {
    const deep = `${"IF#1=1:".repeat(4000)}END#${":ENDIF#".repeat(4000)}`;
    expect(play(level(".s", "@.", { "2,1": deep }), "right").won).toBe(true);
    expect(found(deep + deep)).toEqual(["program-size 1:1"]);
  });

  it("withProgram keeps wrong text, and blank text removes a program", () => {
    const draft = withProgram(level(".s", "@.", { "2,1": "END#" }), { x: 1, y: 0 }, "END");
    expect(draft.programs).toEqual([{ tile: { x: 1, y: 0 }, text: "END", statements: [] }]);
    expect(withProgram(draft, { x: 1, y: 0 }, " ").programs).toEqual([]);
  });
});

describe("drawing a change", () => {
  const text = "ON#:appear# *:TEXT#{MAP#*}:OFF#:MAP#*";

  it("finds the stars outside braces", () => {
    expect(findStars(text).map(({ command, offset }) => [command, offset])).toEqual([
      ["APPEAR", 12],
      ["MAP", 36],
    ]);
  });

  it("names each star's branch, and knows those that no run makes together", () => {
    const stars = findStars("ON#:MAP#*:IF#RA=1:MAP#*:ELSE#:IF$#{NO}:MAP#*:ENDIF#:ENDIF#:MAP#*:OFF#:MAP#*");
    expect(stars.map(branchName)).toEqual(["ON#", "ON#, IF#RA=1", "ON#, ELSE# of IF#RA=1, IF$#{NO}", "ON#", "OFF#"]);
    expect(stars.map((star) => areAlternatives(star, stars[2]))).toEqual([false, true, false, false, false]);
  });

  it("puts the list in place of a star, and keeps the star if nothing was drawn", () => {
    const [first, second] = findStars(text);
    expect(fillStar(text, first, "1,1,1")).toBe("ON#:appear# 1,1,1:TEXT#{MAP#*}:OFF#:MAP#*");
    expect(fillStar(text, first, "")).toBe(text);
    expect(fillStar(text, second, "")).toBe(text);
  });

  it("lists only what differs", () => {
    expect(changeList(level("....", "@$#$"), level(".o::", "@$#."))).toBe("2,1,114;3,1,199;4,1,0");
  });

  it("running the list gives what was drawn", () => {
    const square = fc.constantFrom("..", ".#", ".$", ".x", "o$", "o.", "~.", "~$", "~#", ":.", ":I", "=x", "r?");
    const withSquare = ([ground, object], programs = {}) => level(`.so${ground}`, `@..${object}`, programs);
    fc.assert(
      fc.property(square, square, (from, to) => {
        const list = changeList(withSquare(from), withSquare(to));
        const { ground, objects } = play(withSquare(from, { "2,1": list && `MAP#${list}` }), "right");
        expect(play(withSquare(to), "right")).toMatchObject({ ground, objects });
      }),
      { numRuns: 600 },
    );
  });
});
