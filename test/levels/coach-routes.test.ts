import { expect, test } from "vitest";
import { defaultStart } from "../../src/engine/game.ts";
import { runnerBuiltIn } from "../../src/formats/runner/built-in.ts";
import { coachRoutes } from "../../src/formats/runner/coach-routes.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { FAULTLESS, judgeRoute } from "../support/coach-rules.ts";

const levels = runnerFormat.read(runnerBuiltIn.text).entries.map(({ level }, index) => ({ level, number: index + 1 }));

test.each(levels)("the coach's recorded route wins level $number, and obeys his rules", ({ level, number }) => {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  expect(judgeRoute(world, coachRoutes[number - 1])).toEqual(FAULTLESS);
});
