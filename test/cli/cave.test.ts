import { expect, test } from "vitest";
import { caveBuiltIn } from "../../src/formats/cave/built-in.ts";
import { run, scratchFile } from "./run.ts";

test("play prints the cave's fields", async () => {
  const { json } = await run(["play", scratchFile("&!#$\n$###\n"), "--game", "cave", "--moves", "right blast right:2"]);
  expect(json()).toEqual([
    { tick: 4, status: "playing", player: { x: 3, y: 0 }, score: 15, goldLeft: 1, dynamite: 0, map: ["....", "$.##"] },
  ]);
});

test("play uses the built-in caves when given no file", async () => {
  const { json } = await run(["play", "--game", "cave", "--level", "4", "--moves", caveBuiltIn.wins[3].moves]);
  expect(json()).toMatchObject([{ status: "won", goldLeft: 0 }]);
});

test("check passes the built-in caves, and points at a fault in a file", async () => {
  expect((await run(["check", "--game", "cave"])).status).toBe(0);
  const { status, out } = await run(["check", scratchFile("; Typo\n&.*$\n"), "--game", "cave"]);
  expect(status).toBe(1);
  expect(out).toContain(':2:3: error: "*" is not part of a cave; gold is $.');
});
