import { expect, test } from "vitest";
import { formatScript, parseScript } from "../../../src/engine/script.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { Budget } from "../../../src/solver/budget.ts";
import { movesOf } from "../../../src/solver/runner/steps.ts";
import { trim } from "../../../src/solver/runner/trim.ts";
import { start } from "../../support/runner.ts";

/** Each word of `steps` is one step. */
function trimmed(map, steps) {
  const win = trim(start(map).world, parseScript(runnerGame, steps), new Budget({ seconds: 50 }));
  return formatScript(runnerGame, movesOf(win));
}

test("loops, waits and idle digs are cut", () => {
  const steps = "right left wait right dig-left right right left right up";
  expect(trimmed("@@@S &.$S ####", steps)).toBe("right:39 up:12");
});

test("a dig that the win needs is kept", () => {
  const script = trimmed("@@@@S &.@@S @#@@S @$..S", "wait dig-right right wait wait right right right up up up");
  expect(script).toMatch(/^dig-right /);
  expect(start("@@@@S &.@@S @#@@S @$..S").play(script).status).toBe("won");
});
