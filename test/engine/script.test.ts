import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine/input-error.ts";
import { verifyWin } from "../../src/engine/replay.ts";
import { formatScript, parseScript } from "../../src/engine/script.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { levelFrom } from "../support/runner.ts";

const asking = { ...runnerGame, actions: [...runnerGame.actions, "answer"], replyAction: 8 };

describe("move scripts", () => {
  test("words are separated by any white space, and a bare action is one tick", () => {
    expect(parseScript(runnerGame, " right:48\r\n\tdig-right wait:0 ")).toEqual([
      { action: 2, ticks: 48 },
      { action: 6, ticks: 1 },
    ]);
  });

  test.each([
    ["jump", /"jump" is not a move/],
    ["left:x", /whole number/],
    ["left:-1", /whole number/],
    ["left:", /whole number/],
    ["wait:999999 wait:2", /1000000 ticks at most/],
    ["answer", /needs its text/],
    ["answer=%", /percent-encoded/],
    [`answer=${"a".repeat(65)}`, /64 characters/],
  ])("%s is refused, with its cause", (script, cause) => {
    expect(() => parseScript(asking, script)).toThrow(cause);
  });

  test("writing then reading gives the same moves", () => {
    const move = fc.oneof(
      fc.record({ action: fc.nat(7), ticks: fc.integer({ min: 1, max: 999 }) }),
      fc.record({ action: fc.constant(8), ticks: fc.constant(1), reply: fc.string({ unit: "binary", maxLength: 32 }) }),
    );
    fc.assert(
      fc.property(
        fc.array(move),
        (moves) => void expect(parseScript(asking, formatScript(asking, moves))).toEqual(moves),
      ),
    );
  });

  test("any text is either read or refused as bad input", () => {
    const pieces = fc.array(fc.oneof(fc.constantFrom("left", "answer", ":", "=", "%", " ", "9"), fc.string()));
    fc.assert(
      fc.property(pieces, (parts) => {
        try {
          parseScript(asking, parts.join(""));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
    );
  });
});

describe("replays", () => {
  const level = levelFrom("..S &$S");

  test("a win's time comes from simulating it", () => {
    expect(verifyWin(runnerGame, level, { seed: 1, moves: "right:27 up:500" })?.ticks).toBe(39);
  });

  test.each(["right:27", "give-up", "teleport"])("%s is no win", (moves) => {
    expect(verifyWin(runnerGame, level, { seed: 1, moves })).toBeUndefined();
  });
});
