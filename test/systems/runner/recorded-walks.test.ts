import { expect, test } from "vitest";
import { columnOf, ROW, rowOf } from "../../../src/components/runner.ts";
import { advance, defaultStart } from "../../../src/engine/game.ts";
import { readLevelText } from "../../../src/formats/runner/reader.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { hasOutsideLevels, readOutsideFile } from "../../support/shared.ts";

const LETTERS = { [-1]: "L", 1: "R", [-ROW]: "U", [ROW]: "D" };

/** The tiles that the guard enters, until he is beside the runner, has made 20 steps, or stands (a final dot). */
function walk(rows) {
  const world = runnerGame.createWorld({ name: "", rules: "1983", rows }, defaultStart(runnerGame));
  const { cell } = world.components.Position;
  const [guard] = world.guards;
  const apart = (measure) => Math.abs(measure(cell[guard]) - measure(cell[world.runner]));
  let steps = "";
  while (steps.length < 20 && apart(columnOf) + apart(rowOf) > 1) {
    const from = cell[guard];
    for (let tick = 0; tick < 40 && cell[guard] === from; tick++) advance(runnerGame, world, 0);
    if (cell[guard] === from) return `${steps}.`;
    steps += LETTERS[cell[guard] - from];
  }
  return steps;
}

test.skipIf(!hasOutsideLevels)("1983 guards take all 828 walks recorded from Lode Runner Total Recall", () => {
  const { entries } = readLevelText(readOutsideFile("lode-runner/classic-odd.txt").toString());
  const recorded = readOutsideFile("lode-runner/guard-walks.txt").toString().match(/^\d.*/gm) ?? [];
  const walked = recorded.map((line) => {
    const setting = line.split(" ").slice(0, 5);
    const [number, guardX, guardY, runnerX, runnerY] = setting.map(Number);
    const tiles = entries[number - 1].level.rows.map((row) => [...row.replace(/[&0$S]/g, ".")]);
    tiles[guardY][guardX] = "0";
    tiles[runnerY][runnerX] = "&";
    const rows = tiles.map((row) => row.join(""));
    return [...setting, walk(rows)].join(" ");
  });
  expect(recorded).toHaveLength(828);
  expect(walked).toEqual(recorded);
});
