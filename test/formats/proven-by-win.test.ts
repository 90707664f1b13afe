import { expect, test } from "vitest";
import { provenByWin } from "../../src/formats/proven-by-win.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { corner } from "./runner/samples.ts";

const level = corner("@@H &$H");
const provenBy = (moves) =>
  provenByWin(runnerGame, runnerFormat, { text: runnerFormat.write([level]), wins: [{ moves }] });

test("a recorded win proves its own level, under any name, and no other", () => {
  const isProven = provenBy("right:40 up:40");
  expect(isProven({ ...level, name: "Renamed" })).toBe(true);
  expect(isProven(corner("@@H &$H$"))).toBe(false);
});

test("a recording that no longer wins proves nothing", () => {
  expect(provenBy("right:40")(level)).toBe(false);
});
