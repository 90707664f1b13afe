import { describe, expect, it } from "vitest";
import { problemsOf } from "../../../src/formats/level-format.ts";
import { pitsBuiltIn } from "../../../src/formats/pits/built-in.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { play } from "../../systems/pits/support.ts";

const file = pitsFormat.read(pitsBuiltIn.text);
const levels = file.entries.map(({ level }) => level);

it("there are thirty levels, with different names and no problems", () => {
  expect([levels.length, new Set(levels.map(({ name }) => name)).size]).toEqual([30, 30]);
  expect([...file.problems, ...file.entries.flatMap((entry) => problemsOf(pitsFormat, entry))]).toEqual([]);
});

it("between them they use every piece", () => {
  const used = (layer) => new Set(levels.flatMap((level) => [...level[layer].join("")]));
  expect(used("ground")).toEqual(new Set(".:o~=^>v<s123rgbyRGB"));
  expect(used("objects")).toEqual(new Set(".#?I$x@"));
});

describe.each(levels.map((level, index) => [index + 1, level.name, level]))("level %i, %s", (number, _, level) => {
  const { moves } = pitsBuiltIn.wins[number - 1];

  it("is won from an empty inventory, and hands on nothing that would spoil the next", () => {
    const { won, world } = play(level, moves);
    const [red, green, blue, _yellow, ...keys] = pitsGame.carryOut(world).slice(0, 7);
    expect([won, red, green, blue, ...keys]).toEqual([true, 0, 0, 0, 0, 0, 0]);
  });
});
