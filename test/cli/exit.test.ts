import { expect, test } from "vitest";
import { run } from "./run.ts";

const play = async (...options) =>
  (await run(["play", "--game", "exit", "--level", "5", "--moves", "down wait:2", ...options])).json()[0];

test("play prints the grid's fields", async () => {
  expect(await play()).toEqual({
    tick: 3,
    status: "playing",
    player: { x: 0, y: 1 },
    grumpy: { x: 4, y: 4 },
    exit: { x: expect.any(Number), y: expect.any(Number) },
    map: ["#.....", ...Array(5).fill("......")],
  });
});

test("--seed moves the exit", async () => {
  expect((await play("--seed", "2")).exit).not.toEqual((await play()).exit);
});
