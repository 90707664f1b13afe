import { describe, expect, test } from "vitest";
import { Stance } from "../../../src/components/runner.ts";
import { CLASSIC, go, play, start } from "../../support/runner.ts";

const isTrapped = (state) => state.guards[0]?.trapped;

describe("hunting", () => {
  test.each([
    ["standard", 18],
    ["classic", 24],
  ])("under %s rules a guard runs and falls a tile in %i ticks", (rules, ticks) => {
    expect(play("&......0", `wait:${ticks * 2}`, { rules }).guards[0].x).toBe(5);
    expect(play("&@0 @@. @@. @@.", `wait:${ticks * 2}`, { rules }).guards[0].y).toBe(2);
  });

  test("he takes the shorter of two ways, even if it starts away from the runner", () => {
    const game = start("....&..... H#######H# H.....0.H.");
    expect(game.play("wait:36").guards[0]).toMatchObject({ x: 8, y: 2 });
    expect(game.play("wait:300").status).toBe("lost");
  });

  test("he goes along a rope and drops from it", () => {
    const states = start("0----- #..... ...&..").trace("wait:300");
    expect(states.at(-1).status).toBe("lost");
    expect(states.some(({ guards }) => guards[0].x === 1 && guards[0].y === 0)).toBe(true);
  });

  test("with no way to the runner he goes to the nearest tile, and stays", () => {
    const states = start("...&... @@@@@@@ 0......").trace("wait:200");
    expect(new Set(states.slice(54).map(({ guards }) => guards[0].x))).toEqual(new Set([3]));
  });

  test("he follows the runner into a hole", () => {
    expect(play("&.......0 ######### #########", "dig-right wait:14 right:12 wait:200").tick).toBeLessThan(200);
  });

  test("he drops through a hole when that is the shortest way, but not under classic rules", () => {
    const map = "&........0H ##########H ..........H";
    const script = "dig-right wait:14 right:12 wait:90";
    expect(play(map, script).guards[0].x).toBeLessThan(3);
    expect(play(map, script, CLASSIC).guards[0].x).toBeGreaterThan(7);
    expect(play(map, `${script} wait:100`)).toMatchObject({ status: "lost", guards: [{ x: 1 }] });
  });

  test.each([0, 1, 2, 3])("contact costs a man with the runner %i quarters into a tile", (quarters) => {
    for (const map of ["0....&....", "....&....0"]) {
      const { status, player, guards } = play(map, `${"right wait:8 ".repeat(quarters)} wait:200`);
      expect(status).toBe("lost");
      expect(Math.abs(player.x - guards[0].x)).toBeLessThan(0.75);
      expect(Math.abs(player.x - guards[0].x)).toBeGreaterThan(0.68);
    }
  });

  test("a guard who comes onto another's head walks on over it", () => {
    expect(play("0...0...& @@@@@.@@@", "wait:200")).toMatchObject({
      status: "lost",
      guards: [{ y: 0 }, { x: 5, y: 1 }],
    });
  });

  test("he crosses a row of heads", () => {
    expect(play("0.0.0....& @@@@@..@@@", "wait:300").status).toBe("lost");
  });

  test("a guard who lands on a head gets down beside it, after three seconds if that gains him nothing", () => {
    const game = start(".0. ... .0. @@@ .&.");
    expect(game.play("wait:190").guards[0]).toMatchObject({ x: 1, y: 1 });
    expect(game.play("wait:50").guards).toMatchObject([
      { x: 0, y: 2 },
      { x: 1, y: 2 },
    ]);
  });

  test("he does not step off a head only to come back to it", () => {
    const states = start("0.0.. @@@.@ @@@@@ ...&.").trace("wait:400");
    for (const { guards } of states.slice(100)) expect(guards[0]).toMatchObject({ x: 3, y: 0 });
  });

  test("with no way off he stands on the head, and falls when it leaves", () => {
    const game = start("0@@@@@ .@@@@@ 0..... @@@@@@ &.....");
    expect(game.play("wait:100").guards.map(({ y }) => y)).toEqual([1, 2]);
    expect(game.world.components.Motion.stance[game.world.guards[0]]).toBe(Stance.Footed);
    expect(game.play("right:60 wait:60").guards.map(({ y }) => y)).toEqual([2, 2]);
  });

  test("two guards who want the same ladder take turns", () => {
    const state = play("..&.. @@@@@ ..H.. @@H@@ 0.H.0", "wait:200");
    expect(state.guards.map(({ x, y }) => [x, y])).toEqual([
      [2, 2],
      [2, 3],
    ]);
  });

  test("the hidden ladder is exactly empty while hidden, and exactly a ladder once shown", () => {
    const withTile = (tile) => `..${tile}... ..${tile}... 0.${tile}..&`;
    const path = (map, script) =>
      start(map)
        .trace(script)
        .map(({ guards, player }) => [guards, player]);
    expect(path(withTile("S"), "left:39 up:60")).toEqual(path(withTile("."), "left:39 up:60"));
    const shown = (tile) => `@@@@@@@@ ...${tile}.... @@@${tile}@@@@ &$.${tile}...0`;
    expect(path(shown("S"), "right:39 up:24 left:36 wait:200")).toEqual(
      path(shown("H"), "right:39 up:24 left:36 wait:200"),
    );
    expect(play(shown("S"), "right:39 up:24 left:36 wait:200")).toMatchObject({ status: "lost", guards: [{ y: 1 }] });
  });
});

describe("traps", () => {
  const NEAR = "..&..0 ###### ######";
  const FAR = "........... ..&.......0 ########### ###########";

  test("a guard who lands at once is trapped for 240 ticks, climbs out and steps towards the runner", () => {
    const states = start(NEAR).trace("dig-right wait:14 left:27 wait:400");
    expect(states.filter(isTrapped)).toHaveLength(240);
    expect(states.at(-1)).toMatchObject({ status: "lost", score: 0, guards: [{ y: 0 }] });
  });

  test("a guard who lands late is buried for 75 points, and returns a second later in the top row", () => {
    const states = start(FAR).trace("dig-right wait:374");
    expect(states.filter(({ guards }) => guards.length === 0)).toHaveLength(60);
    expect(states.at(-1)).toMatchObject({ score: 75, guards: [{ y: 0, trapped: false }] });
  });

  test("the seed chooses where he returns, at least three tiles from the runner", () => {
    const columns = Array.from({ length: 30 }, (_, seed) => play(FAR, "dig-right wait:374", { seed }).guards[0].x);
    expect(Math.min(...columns)).toBe(5);
    expect(new Set(columns).size).toBeGreaterThan(3);
  });

  test("he does not return in a row that he could not leave", () => {
    const state = play(`........... @@@@@@@@@@@ ${FAR}`, "dig-right wait:374");
    expect(state.guards[0].y).toBe(2);
  });

  test("with the top rows walled up, two buried guards return on different free tiles", () => {
    const game = start("@ @ ............. 0.....&.....0 ############# #############");
    game.play("dig-right wait:14 dig-left wait:14");
    game.until((state) => state.guards.length === 0);
    const { guards, map } = game.until((state) => state.guards.length === 2);
    expect(guards[0].x).not.toBe(guards[1].x);
    for (const { x, y } of guards) expect(map[Math.round(y)][Math.round(x)]).toBe(".");
  });

  test("he falls through a thin floor, but under classic rules is trapped in it, for 75 points and 180 ticks", () => {
    const thin = "&...0 ##### .....";
    expect(play(thin, "dig-right wait:120").guards[0]).toMatchObject({ y: 2, trapped: false });
    const states = start(thin, CLASSIC).trace("dig-right wait:400");
    expect(states.filter(isTrapped)).toHaveLength(180);
    expect(states.find(isTrapped)).toMatchObject({ score: 75, guards: [{ x: 1, y: 1 }] });
  });

  test("a trapped guard is a bridge for the runner, until he climbs", () => {
    const onHead = `dig-right wait:60 ${go("right", 1)}`;
    expect(play(NEAR, `${onHead} right:24`)).toMatchObject({ status: "playing", player: { x: 5, y: 0 } });
    expect(play(NEAR, `${onHead} wait:200`)).toMatchObject({ status: "playing", player: { x: 3, y: 0 } });
    expect(play(NEAR, `${onHead} wait:230`).status).toBe("lost");
  });

  test("a guard walks over a trapped guard's head", () => {
    const state = play("&..0.0 ###### ######", "dig-right wait:200");
    expect(state).toMatchObject({ status: "lost", guards: [{ trapped: true }, { y: 0 }] });
  });

  test("a trapped guard with another above him waits, and is buried", () => {
    // The runner drops out of reach, to a place that keeps the second guard over the hole.
    const game = start(".&..0...0 #@#@@@@@@ .@@@@@@@@ .........", CLASSIC);
    game.play("dig-right wait:14 dig-left wait:14 left:15 wait:40 right:27");
    expect(game.play("wait:380").guards).toMatchObject([{ trapped: true }, { x: 2, y: 0 }]);
    expect(game.play("wait:10").score).toBe(150);
  });

  test("only under classic rules does a free guard's head hold the runner up", () => {
    const map = "&. .# .# 0@";
    expect(play(map, "wait:100").status).toBe("lost");
    expect(play(map, "wait:100", CLASSIC)).toMatchObject({ status: "playing", player: { x: 0, y: 2 } });
  });

  test("under classic rules he can ride a falling guard and step off", () => {
    const state = play(`&@ 0@ .@ .. ${".@ ".repeat(8)}`, "right:120", CLASSIC);
    expect(state).toMatchObject({ status: "playing", player: { x: 1, y: 3 } });
  });
});
