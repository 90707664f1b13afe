import { describe, expect, test } from "vitest";
import { defaultStart } from "../../../src/engine/game.ts";
import { parseScript, playMoves } from "../../../src/engine/script.ts";
import { tickOf } from "../../../src/engine/world.ts";
import { isError } from "../../../src/formats/level-format.ts";
import { readLevels } from "../../../src/formats/read-levels.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { hasOutsideLevels, readOutsideFile } from "../../support/shared.ts";

describe.skipIf(!hasOutsideLevels).each([
  ["classic-odd.txt", 75, 69, 53],
  ["fanbook.txt", 66, 38, 19],
  ["revenge.txt", 17, 14, 13],
])("%s", (name, count, classic, standard) => {
  const read = () => readLevels(runnerFormat, readOutsideFile(`lode-runner/${name}`));
  const levelsUnder = (rules) => read().entries.map(({ level }) => ({ ...level, rules }));

  test("imports cleanly", () => {
    const { entries, problems } = read();
    expect(entries).toHaveLength(count);
    expect([...problems, ...entries.flatMap((entry) => entry.problems)]).toEqual([]);
  });

  test("has as many reachable levels as a separate flood fill found", () => {
    const isReachable = (level) => !runnerFormat.check(level).some(({ code }) => code.startsWith("unreachable"));
    expect(levelsUnder("classic").filter(isReachable)).toHaveLength(classic);
    expect(levelsUnder("standard").filter(isReachable)).toHaveLength(standard);
  });

  test("has no errors under 1983 rules", () => {
    expect(levelsUnder("1983").flatMap(runnerFormat.check).filter(isError)).toEqual([]);
  });

  test("looks like Lode Runner even without its rules comment", () => {
    expect(runnerFormat.ruleSets.suggest(levelsUnder("standard"))).toBe("1983");
  });

  test.each(["1983", "classic", "standard"])("runs under %s rules", (rules) => {
    const moves = parseScript(runnerGame, "left:30 dig-left up:30 right:60 dig-right down:30 wait:150");
    for (const level of levelsUnder(rules)) {
      expect(runnerFormat.whyUnplayable(level)).toBeUndefined();
      const world = runnerGame.createWorld(level, defaultStart(runnerGame));
      playMoves(runnerGame, world, moves);
      expect(tickOf(world)).toBeGreaterThan(0);
    }
  });
});
