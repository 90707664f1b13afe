import { describe, expect, test } from "vitest";
import { RunnerEvent } from "../../../src/components/runner.ts";
import { CLASSIC, go, play, start } from "../../support/runner.ts";

const THICK = "..&..... ######## ########";
const holes = (state) => state.map.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === "o" ? [[x, y]] : [])));

describe("digging", () => {
  test("he digs the brick below and beside him, in 15 ticks", () => {
    expect(holes(play(THICK, "dig-right wait:13"))).toEqual([]);
    expect(holes(play(THICK, "dig-right wait:14"))).toEqual([[3, 1]]);
    expect(holes(play(THICK, "dig-left wait:14"))).toEqual([[1, 1]]);
  });

  test("he cannot move while he digs, and a held direction carries on afterwards", () => {
    const game = start(THICK);
    expect(game.play("dig-right left:14").player.x).toBe(2);
    expect(game.play("left:15").player.x).toBe(1);
  });

  test.each(["$", "H", "-", "#", "@", "X"])("%s beside him prevents a dig", (tile) => {
    expect(holes(play(`&${tile} ##`, "dig-right wait:30"))).toEqual([]);
  });

  test.each(["@", "X", "H", "."])("%s cannot be dug", (tile) => {
    expect(play(`&. #${tile}`, "dig-right wait:30").map[1][1]).toBe(tile);
  });

  test("a hidden ladder or an open hole beside him does not prevent a dig", () => {
    expect(holes(play("&S ##", "dig-right wait:14"))).toEqual([[1, 1]]);
    const stairs = `dig-right wait:14 ${go("left", 1)} dig-right wait:14 right:12 wait:20 dig-right wait:14`;
    expect(holes(play(THICK, stairs))).toContainEqual([3, 2]);
  });

  test("he digs from a ladder's top, but from its foot or a rope only under classic rules", () => {
    expect(holes(play("&. H#", "dig-right wait:14"))).toEqual([[1, 1]]);
    for (const map of ["&H. ###", "&-. #.#"]) {
      const script = `${go("right", 1)} dig-right wait:20`;
      expect(holes(play(map, script))).toEqual([]);
      expect(holes(play(map, script, CLASSIC))).toEqual([[2, 1]]);
    }
  });

  test("a press off the middle digs at the next middle if he is running", () => {
    const state = play(THICK, "right:6 dig-right wait:30");
    expect([state.player.x, holes(state)]).toEqual([3, [[4, 1]]]);
  });

  test("a press off the middle digs at the nearest middle if he is still", () => {
    const state = play(THICK, "right:6 wait:5 dig-right wait:30");
    expect([state.player.x, holes(state)]).toEqual([2, [[3, 1]]]);
  });

  test("a press waits 20 ticks and no longer", () => {
    const drop = "&. .. .. ##";
    expect(holes(play(drop, "wait:4 dig-right wait:60"))).toEqual([[1, 3]]);
    expect(holes(play(drop, "wait:3 dig-right wait:60"))).toEqual([]);
  });

  test("a guard who enters the tile above cancels the dig, and the brick stays whole", () => {
    expect(play("&.0 ###", "dig-right wait:20").map[1]).toMatch(/^###/);
  });

  test.each([
    ["stone", "&. #@", "", [[RunnerEvent.DigHitStone, 1, 1]]],
    ["thin air", "&. #.", "", [[RunnerEvent.DigFoundNothing, 1, 1]]],
    ["gold on the brick", "&$ ##", "", [[RunnerEvent.DigBlocked, 1, 0]]],
    ["a guard beside him", "&.0 ###", "wait:10", [[RunnerEvent.DigBlockedByGuard, 1, 0]]],
    ["a rope", "&-. #.#", go("right", 1), [[RunnerEvent.DigFromHandhold, 1, 0]]],
    ["his own hole, which needs no word", "&. ##", "dig-right wait:20", []],
  ])("a dig is refused, and says why and where, for %s", (_, map, before, expected) => {
    const game = start(map);
    game.play(`${before} dig-right`);
    const { count, kind, x, y } = game.world.events;
    expect(Array.from({ length: count }, (_, index) => [kind[index], x[index], y[index]])).toEqual(expected);
  });

  test("at any guard offset during a dig, nobody ends up inside a brick", () => {
    for (let delay = 0; delay < 60; delay++) {
      for (const { guards, map } of start("&...0 ##### #####").trace(`wait:${delay} dig-right wait:420`)) {
        for (const { x, y } of guards) {
          expect(map[Math.floor(y)][Math.floor(x)] + map[Math.ceil(y)][Math.ceil(x)]).not.toMatch(/[#@]/);
        }
      }
    }
  });
});

describe("holes", () => {
  const INTO_HOLE = "dig-right wait:14 right:12 wait:20";

  test.each([
    ["standard", 300],
    ["classic", 480],
  ])("under %s rules a hole stays open for %i ticks", (rules, ticks) => {
    const states = start(THICK, { rules }).trace("dig-right wait:600");
    expect(states.filter((state) => state.map[1][3] === "o")).toHaveLength(ticks);
    expect(states.at(-1).map[1][3]).toBe("#");
  });

  test("a hole in a thin floor is a way down, and one in a thick floor has a bottom", () => {
    expect(play("&. ## ..", `${INTO_HOLE} wait:20`).player).toEqual({ x: 1, y: 2 });
    expect(play(THICK, `${INTO_HOLE} wait:20`).player).toEqual({ x: 3, y: 1 });
  });

  test("up lifts him to the rim, which he holds until he steps aside or presses down", () => {
    const onRim = `${INTO_HOLE} up wait:60`;
    expect(play(THICK, onRim).player).toEqual({ x: 3, y: 0 });
    expect(play(THICK, `${onRim} ${go("right", 1)} wait:30`).player).toEqual({ x: 4, y: 0 });
    expect(play(THICK, `${onRim} down wait:30`).player).toEqual({ x: 3, y: 1 });
    expect(play(THICK, `${onRim} ${go("right", 1)} left:12 wait:30`).player).toEqual({ x: 3, y: 1 });
  });

  test("under classic rules he cannot climb out", () => {
    expect(play(THICK, `${INTO_HOLE} up:60`, CLASSIC).player).toEqual({ x: 3, y: 1 });
  });

  test("being inside when the brick returns costs a man", () => {
    expect(play(THICK, `${INTO_HOLE} wait:400`)).toMatchObject({ status: "lost", tick: 315, men: 4 });
  });

  test("he is lost with his centre in a closing hole, and moved clear when only partly in", () => {
    expect(play(THICK, `${INTO_HOLE} wait:262 up:30`).status).toBe("lost");
    expect(play(THICK, `${INTO_HOLE} wait:261 up:7`)).toMatchObject({ status: "playing", player: { x: 3, y: 0 } });
  });

  test("digging without pause never runs out of holes", () => {
    const wide = `.&${".".repeat(26)} ${"#".repeat(28)}`;
    const script = `dig-left wait:14 ${go("right", 1)} `.repeat(16);
    expect(holes(play(wide, script, CLASSIC))).toHaveLength(16);
  });
});
