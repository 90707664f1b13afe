import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseScript } from "../../../src/engine/script.ts";
import { checkLevel } from "../../../src/formats/pits/checker.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { spellLurd } from "../../../src/systems/pits/lurd.ts";
import { tallyOf } from "../../../src/systems/pits/readers.ts";
import { GREEN_GEM, level, play } from "./support.ts";

describe("a level of only walls, barrels and plates", () => {
  it("needs no barrel on a plate that is walled off", () => {
    const map = level("...o..o", "@$..#..");
    const { won, world } = play(map, "RR");
    expect([won, tallyOf(world)]).toMatchObject([true, { plates: 1, platesCovered: 1 }]);
    expect(checkLevel(map)).toMatchObject([{ severity: "warning", code: "sealed-plate", tile: { x: 6, y: 0 } }]);
  });

  it("needs that plate as soon as it has any other piece", () => {
    expect(play(level("...o.go", "@$..#$."), "RR").won).toBe(false);
  });

  it("needs its plates if all are walled off, since a green gem may be brought in", () => {
    expect(play(level("....o", "@#.$."), "green-gem right:2 green-gem right", GREEN_GEM).won).toBe(true);
  });

  it("that starts solved is won only after a push, with all back", () => {
    const map = level(".... .o..", ".... @$..");
    expect(["wait", "ud", "R", "RurrdL"].map((script) => play(map, script).won)).toEqual([false, false, false, true]);
  });
});

describe("LURD", () => {
  it.each([
    ["2(ud)3R", "ududrrr"],
    ["2(u2(lR))d", "ulrlrulrlrd"],
    ["(ud)1\n2r", "udrrrrrrrrrrrr"],
    ["R*RR", "rrr"],
    ["9 urrD", "urrd"],
    ["Level 12: 2r", "rr"],
    ["12.\t(ud)", "ud"],
    ["9urrD", "uuuuuuuuurrd"],
  ])("%j is %s", (text, steps) => {
    expect(spellLurd(text, 100)).toBe(steps);
  });

  it.each([
    ["2(ud", /no partner/],
    ["ud)", /no partner/],
    ["r3", /count goes before/],
    ["2(r3)", /count goes before/],
    ["999(999(999(999(lr))))", /1000000 ticks at most/],
    [`${"9".repeat(400)}r`, /ticks at most/],
    [`${"999999r(".repeat(50_000)}${")".repeat(50_000)}`, /ticks at most/],
    ["[ul]rr", /is not a move/],
  ])("fault %# is refused with its cause", (text, cause) => {
    expect(() => parseScript(pitsGame, text)).toThrow(cause);
  });

  it("any nesting of groups is its steps written out", () => {
    const { part } = fc.letrec((tie) => ({
      part: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(..."lurdLURD").map((letter) => [letter, letter.toLowerCase()]),
        fc
          .tuple(fc.integer({ min: 1, max: 4 }), fc.array(tie("part"), { minLength: 1, maxLength: 3 }))
          .map(([count, parts]) => [
            `${count}(${parts.map(([coded]) => coded).join("")})`,
            parts
              .map(([, steps]) => steps)
              .join("")
              .repeat(count),
          ]),
      ),
    }));
    fc.assert(
      fc.property(part, ([coded, steps]) => {
        expect(spellLurd(coded, steps.length)).toBe(steps);
        expect(() => spellLurd(coded, steps.length - 1)).toThrow(/at most/);
      }),
    );
  });
});
