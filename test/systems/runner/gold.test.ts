import { describe, expect, test } from "vitest";
import { runnerGame } from "../../../src/games/runner.ts";
import { buryGuard } from "../../../src/systems/runner/burial.ts";
import { go, play, start } from "../../support/runner.ts";

describe("taking gold and finishing", () => {
  const LEVEL = "...S ...S &$$S";

  test("walking onto gold takes it, for 250 points", () => {
    const state = play(LEVEL, go("right", 1));
    expect(state).toMatchObject({ score: 250, goldLeft: 1 });
    expect(state.map[2]).toMatch(/^\.\.\$S/);
  });

  test("the last piece shows the hidden ladder", () => {
    expect(play(LEVEL, go("right", 2)).map[0]).toMatch(/^\.\.\.H/);
  });

  test("being level with the top row wins 1500 points and a man", () => {
    const game = start(LEVEL);
    expect(game.play(`${go("right", 3)} up:23`).status).toBe("playing");
    expect(game.play("up")).toMatchObject({ status: "won", score: 2000 });
    expect(runnerGame.carryOut(game.world)).toEqual([6, 2000]);
  });

  test("the top row does not win while gold is left", () => {
    expect(play("H.. H&$", "left:15 up:60")).toMatchObject({ status: "playing", player: { y: 0 } });
  });

  test("a game starts with five men, and giving up costs one", () => {
    expect(start(LEVEL).state().men).toBe(5);
    expect(play(LEVEL, "give-up")).toMatchObject({ status: "lost", men: 4 });
  });
});

describe("guards and gold", () => {
  const CORRIDOR = "......& @@@@@@@ 0$.....";

  test("a guard picks up one piece, at his usual speed, and it still counts as left", () => {
    const state = play("......& @@@@@@@ 0$$....", "wait:72");
    expect(state).toMatchObject({ goldLeft: 2, guards: [{ x: 4, carrying: true }] });
    expect(state.map[2]).toMatch(/^\.\.\$/);
  });

  test("he carries it for 4 to 10 seconds by the seed, drops it where he stands, and leaves it there", () => {
    const times = [1, 2, 3, 4, 5, 6].map((seed) => {
      const states = start(CORRIDOR, { seed }).trace("wait:700");
      expect(states.at(-1).map[2][6]).toBe("$");
      return states.filter(({ guards }) => guards[0].carrying).length;
    });
    expect(times.every((ticks) => ticks >= 240 && ticks <= 600)).toBe(true);
    expect(new Set(times).size).toBeGreaterThan(3);
  });

  test.each(["S", "-", "H", "$"])("waiting on %s, he puts it on the nearest firm tile two seconds late", (tile) => {
    const carryTime = (states) => states.filter(({ guards }) => guards[0].carrying).length;
    const states = start(`......& @@@@@@@ 0$....${tile}`).trace("wait:900");
    expect(states.at(-1).map[2].slice(0, 7)).toBe(`.....$${tile}`);
    expect(carryTime(states)).toBe(carryTime(start(CORRIDOR).trace("wait:900")) + 120);
  });

  test("from another guard's head he puts it to one side", () => {
    const state = play("0$0$.. @@@@S@ @@@@@@ ....&.", "wait:2000");
    expect(state.guards[0]).toMatchObject({ x: 4, y: 0, carrying: false });
  });

  test("with no firm tile that he could walk to, he keeps it, even when trapped and buried", () => {
    const game = start("S&@@@0 S----$ SSSSSS @##### @@@@@@ @@.@@@");
    const states = game.trace("wait:12 down:16 dig-right wait:110");
    expect(states.at(-1).guards).toMatchObject([{ trapped: true, carrying: true }]);
    buryGuard(game.world, game.world.guards[0]);
    const { goldLeft, guards, map } = game.until((state) => state.guards.length === 1);
    expect([goldLeft, guards[0].carrying, map.join("").includes("$")]).toEqual([1, true, false]);
  });

  test("falling into a hole drops it at once on the tile above, where the runner can take it", () => {
    const game = start("@@@@@ &..$0 ##### #####");
    game.play("dig-right");
    const state = game.until(({ guards }) => guards[0].y > 1.5);
    expect([state.guards[0].carrying, state.map[1][1]]).toEqual([false, "$"]);
    expect(game.play("wait:10 right:15").goldLeft).toBe(0);
  });

  test("if the tile above is the hidden ladder, it goes to the nearest firm tile", () => {
    const game = start("@@@@@@ &S..$0 ###### ######");
    game.play("dig-right");
    expect(game.until(({ guards }) => guards[0].trapped)).toMatchObject({ goldLeft: 0, score: 250 });
  });
});
