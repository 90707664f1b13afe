import { expect, test } from "vitest";
import { run, scratchFile } from "./run.ts";

const playWith = (program) => {
  const file = scratchFile(`ground\n.s\nobjects\n@.\nprogram 2,1 ${program}\n`);
  return run(["play", file, "--game", "pits", "--moves", "right"]);
};

test("play says why a wrong switch program does nothing", async () => {
  const { status, err, json } = await playWith("TEXT{Click.}");
  expect([status, json()[0].messages]).toEqual([0, []]);
  expect(err).toMatch(/:5:17: error: Program 2,1: TEXT needs a # after it\.$/);
});

test("play is silent about a sound program, even on a level that cannot be won", async () => {
  const { err, json } = await playWith("TEXT#{Click.}");
  expect([err, json()[0].messages]).toEqual(["", ["Click."]]);
});
