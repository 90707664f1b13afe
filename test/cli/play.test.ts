import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { corner, ropewalk } from "../formats/runner/samples.ts";
import { run, scratchFile, scratchFolder } from "./run.ts";

const SHORT_WALK = corner("@@S &$S");
const fileOf = (...levels) => scratchFile(runnerFormat.write(levels));
const play = (level, moves, ...rest) => run(["play", fileOf(level), "--moves", moves, ...rest]);

test("prints the final state, and stops at a win", async () => {
  const { status, json } = await play(SHORT_WALK, "right:40 up:500");
  expect(status).toBe(0);
  expect(json()).toMatchObject([{ status: "won", player: { x: 2, y: 0 }, score: 1750, goldLeft: 0, guards: [] }]);
  expect(json()[0].tick).toBeLessThan(60);
});

test("losing a level that fails the checker is still a success", async () => {
  const { status, json } = await play(corner("@ &.0@$"), "wait:100");
  expect([status, json()[0].status]).toEqual([0, "lost"]);
});

test("an empty script shows the level as it starts", async () => {
  expect((await play(ropewalk, "")).json()).toMatchObject([{ tick: 0, status: "playing", player: { x: 8, y: 14 } }]);
});

test("--level counts from 1", async () => {
  const { json } = await run(["play", fileOf(ropewalk, SHORT_WALK), "--level", "2", "--moves", "wait"]);
  expect(json()[0].player).toEqual({ x: 0, y: 1 });
});

test("--seed decides how long a guard keeps gold", async () => {
  const level = corner("@ 0$.....@&");
  const trace = async (...seed) => (await play(level, "wait:700", "--trace", ...seed)).out;
  expect((await trace("--seed", "1")) === (await trace())).toBe(true);
  expect((await trace("--seed", "2")) === (await trace())).toBe(false);
});

test("--trace prints a line a tick, ending in the final state", async () => {
  const trace = (await play(ropewalk, "right:2 wait", "--trace")).json();
  expect(trace.map(({ tick }) => tick)).toEqual([1, 2, 3]);
  expect(trace.slice(-1)).toEqual((await play(ropewalk, "right:2 wait")).json());
});

test("a trace stops when its reader leaves, unless a screenshot is still to come", async () => {
  let lines = 0;
  const io = { print: async () => ++lines < 3 };
  const argv = ["play", fileOf(SHORT_WALK), "--moves", "wait:50", "--trace"];
  expect([(await run(argv, io)).status, lines]).toEqual([0, 3]);
  const picture = join(scratchFolder(), "out.png");
  await run([...argv, "--screenshot", picture], io);
  expect(existsSync(picture)).toBe(true);
});

test("--screenshot draws the final state", async () => {
  const path = join(scratchFolder(), "out.png");
  const pictureAfter = async (moves) => {
    await play(ropewalk, moves, "--screenshot", path);
    return PNG.sync.read(readFileSync(path));
  };
  const before = await pictureAfter("");
  expect([before.width, before.height]).toEqual([28 * 32, 16 * 32]);
  expect(before.data.equals((await pictureAfter("right:30")).data)).toBe(false);
});

test("a screenshot that cannot be written says why", async () => {
  const result = await play(ropewalk, "", "--screenshot", join(scratchFolder(), "missing", "out.png"));
  expect(result).toMatchObject({ status: 2, err: expect.stringMatching(/^Cannot write .*no such file/) });
});

test("a level with no start is refused", async () => {
  expect(await play(corner("$"), "wait")).toMatchObject({ status: 2, err: expect.stringMatching(/no start/) });
});

test("a misread level plays, with its fault on standard error", async () => {
  const result = await play(corner("@ &O$"), "wait");
  expect(result).toMatchObject({ status: 0, err: expect.stringMatching(/:3:2: error: The letter "O"/) });
});
