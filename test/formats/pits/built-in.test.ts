import { describe, expect, it } from "vitest";
import { problemsOf } from "../../../src/formats/level-format.ts";
import { pitsBuiltIn } from "../../../src/formats/pits/built-in.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { walkTo } from "../../../src/systems/pits/planners.ts";
import { createWorld, play } from "../../systems/pits/support.ts";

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

it("a level with signs has one that can be read before anything is pushed", () => {
  const isReadable = (level, x, y) => level.objects[y][x] === "?" && walkTo(createWorld(level), { x, y }) !== undefined;
  const unreadable = levels.filter(
    (level) =>
      level.objects.join().includes("?") && !level.programs.some(({ tile }) => isReadable(level, tile.x, tile.y)),
  );
  expect(unreadable.map(({ name }) => name)).toEqual([]);
});

describe.each(levels.map((level, index) => [index + 1, level.name, level]))("level %i, %s", (number, _, level) => {
  const { moves } = pitsBuiltIn.wins[number - 1];

  it("is won from an empty inventory, and hands on nothing that would spoil the next", () => {
    const { won, world } = play(level, moves);
    const [red, green, blue, _yellow, ...keys] = pitsGame.carryOut(world).slice(0, 7);
    expect([won, red, green, blue, ...keys]).toEqual([true, 0, 0, 0, 0, 0, 0]);
  });
});
