import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultStart } from "../../src/engine/game.ts";
import { formatScript, parseScript, playMoves } from "../../src/engine/script.ts";
import { MAX_SNAPSHOT_BYTES, Timeline } from "../../src/engine/timeline.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { levelFrom } from "../support/runner.ts";

const level = levelFrom("0..$..... @@@@@@@@@ ..H.&.... ##H###### ..H......");
const start = defaultStart(runnerGame);

function played(script) {
  const timeline = new Timeline(runnerGame, level, start, parseScript(runnerGame, script));
  timeline.seek(timeline.length);
  return timeline;
}

function expectSameAsReplay(timeline) {
  const world = runnerGame.createWorld(level, start);
  playMoves(runnerGame, world, timeline.moves());
  expect(Buffer.compare(timeline.world.bytes, world.bytes)).toBe(0);
}

test("after any mix of playing and seeking, the world is what its moves give", () => {
  const step = fc.record({ action: fc.nat(6), ticks: fc.nat(70), jump: fc.integer({ min: -90, max: 40 }) });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 15 }), (steps) => {
      const timeline = played("");
      for (const { action, ticks, jump } of steps) {
        for (let tick = 0; tick < ticks; tick++) timeline.play(action);
        timeline.seek(timeline.position + jump);
      }
      expectSameAsReplay(timeline);
    }),
  );
});

test("undo goes back past waiting to before the latest move, and redo returns", () => {
  const timeline = played("left wait:5 right wait:9");
  timeline.undo();
  expect(formatScript(runnerGame, timeline.moves())).toBe("left wait:5");
  timeline.redo();
  expect(timeline.position).toBe(16);
});

test("a new move drops what could have been redone", () => {
  const timeline = played("left:20");
  timeline.seek(5);
  timeline.play(2);
  expect([timeline.length, formatScript(runnerGame, timeline.moves())]).toEqual([6, "left:5 right"]);
});

test("half an hour of play stays under the memory cap, and can still be rewound exactly", () => {
  const timeline = played("left:20 right:20 ".repeat(2700));
  expect(timeline.position).toBe(108_000);
  expect(timeline.snapshotBytes).toBeLessThanOrEqual(MAX_SNAPSHOT_BYTES);
  timeline.seek(1234);
  expectSameAsReplay(timeline);
});
