import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Action } from "../../../src/engine/game.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import { DIRECTIONS, reachableTiles, reachGraph, tileSteps } from "../../../src/formats/runner/reach.ts";
import { anyLevel, corner, ropewalk } from "./samples.ts";

const codes = (map, rules) => runnerFormat.check(corner(map, rules)).map(({ code }) => code);
const reachesGold = (map, rules) => !codes(map, rules).includes("unreachable-gold");

test("a sound level has no problems", () => {
  expect(runnerFormat.check(ropewalk)).toEqual([]);
});

test.each([
  ["no start", "S.. S.$", ["start-count"]],
  ["two starts", "S... S&&$", ["start-count"]],
  ["no gold", "S. S&", ["no-gold"]],
  ["no hidden ladder", "H.. H&$", ["no-hidden-ladder"]],
  ["six guards", "S S&$000000", []],
  ["seven guards", "S S&$0000000", ["too-many-guards"]],
  ["a hidden ladder that stops short", "... ... S&$", ["unreachable-top"]],
  ["a ladder whose top is the top row", "... S&$", []],
])("%s", (_, map, expected) => {
  expect(codes(map)).toEqual(expected);
});

const verdicts = (map, rules) =>
  runnerFormat.check(corner(map, rules)).map(({ severity, code }) => `${severity} ${code}`);

test.each([
  ["classic", 32, []],
  ["classic", 33, ["error too-many-guards"]],
  ["1983", 5, []],
  ["1983", 6, ["warning too-many-guards"]],
  ["1983", 33, ["warning too-many-guards"]],
])("under %s rules, %i guards give %j", (rules, guards, expected) => {
  const map = `H.. H&$ @ ${"0".repeat(guards).replace(/.{28}/, "$& ")}`;
  expect(verdicts(map, rules)).toEqual(expected);
  expect(runnerFormat.whyUnplayable(corner(map, rules)) === undefined).toBe(!expected[0]?.startsWith("error"));
});

test("under 1983 rules, what is out of reach is only a warning if a guard might help", () => {
  expect(verdicts("@@@@ &0@$", "1983")).toEqual(["warning unreachable-gold", "warning unreachable-top"]);
  expect(verdicts("@@@@ &.@$", "1983")).toEqual(["error unreachable-gold", "error unreachable-top"]);
  expect(verdicts("@@@@ &0@$", "classic")).toEqual(["error unreachable-gold", "error unreachable-top"]);
});

test("classic rules need no hidden ladder", () => {
  expect(codes("H.. H&$", "classic")).toEqual([]);
});

test("each piece of unreachable gold is named", () => {
  expect(runnerFormat.check(corner("S..$ S&$@$"))).toMatchObject([
    { code: "unreachable-gold", tile: { x: 3, y: 0 }, message: expect.stringContaining("row 1, column 4") },
    { code: "unreachable-gold", tile: { x: 4, y: 1 } },
  ]);
});

describe("reach, under standard and classic rules", () => {
  test.each([
    ["no jumping a gap", "&.$ @.@", false, false],
    ["a rope crosses it", "&-$ @.@", true, true],
    ["dropping from a rope", "&-. @.@ @$@", true, true],
    ["the hidden ladder is no way to gold", "S$ S@ S&", false, false],
    ["the hidden ladder does not block", "&S$", true, true],
    ["digging down to a pocket", "&. @# @$", true, true],
    ["not digging straight down", "& # $", false, false],
    ["digging a stair through two bricks", "&.. @## @#@ @$@", true, true],
    ["not digging a shaft through two", "&. @# @# @$", false, false],
    ["not digging under a rope", "&- @# @$", false, false],
    ["digging from a ladder", "&H. @@# @@$", false, true],
    ["digging from a rope", "&-. @@# @@$", false, true],
    ["digging from a ladder's top", "&.. @H# @@$", true, true],
    ["falling through a false brick", "&. @X @$", true, true],
    ["not walking over a false brick", "&.$ @X@", false, false],
    ["not walking into a false brick", "&X$", false, false],
    ["not climbing into a false brick", "@$ @X &H", false, false],
    ["no wrapping round the edge", `${"@".repeat(27)}& $`, false, false],
  ])("%s", (_, map, standard, classic) => {
    expect([reachesGold(map, "standard"), reachesGold(map, "classic")]).toEqual([standard, classic]);
  });

  test("only standard rules climb out of a hole", () => {
    const climbsOut = (rules) => Boolean(reachGraph(corner("&. @#", rules)).beforeLadder.exits[29] & (1 << Action.Up));
    expect([climbsOut("standard"), climbsOut("classic")]).toEqual([true, false]);
  });

  test("reachableTiles marks tiles row by row", () => {
    const reached = reachableTiles(corner("S.. S&. @@#"));
    expect([...reached.keys()].filter((tile) => reached[tile])).toEqual([28, 29, 30, 58]);
  });

  test("every way out leads to a reached tile, and the ladder only adds to them", () => {
    fc.assert(
      fc.property(anyLevel, (level) => {
        const { beforeLadder, afterLadder } = reachGraph(level);
        const staysWithin = ({ exits, reached }) =>
          exits.every((bits, tile) =>
            DIRECTIONS.every((way) => !(bits & (1 << way)) || reached[tile + tileSteps(level.rows[0].length)[way]]),
          );
        const onlyAdds = beforeLadder.reached.every((reached, tile) => reached <= afterLadder.reached[tile]);
        return staysWithin(beforeLadder) && staysWithin(afterLadder) && onlyAdds;
      }),
    );
  });
});

test("only the start and the guards can make a level unplayable", () => {
  expect(runnerFormat.whyUnplayable(corner("&@$"))).toBeUndefined();
  expect(runnerFormat.whyUnplayable(corner("$"))).toMatch(/no start/);
  expect(runnerFormat.whyUnplayable(corner("&0000000"))).toMatch(/7 guards/);
});

test("1983 rules are suggested only for levels that seem to need them", () => {
  const { suggest } = runnerFormat.ruleSets;
  expect(suggest([ropewalk, corner("&@$")])).toBe("standard");
  expect(suggest([ropewalk, corner("H.. H&$")])).toBe("1983");
  expect(suggest([{ ...ropewalk, rules: "classic" }])).toBe("classic");
});
