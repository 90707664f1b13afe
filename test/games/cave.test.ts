import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { caveSounds } from "../../src/audio/cave.ts";
import { CaveAction, CaveEvent, RockMotion, Tile, tileAt } from "../../src/components/cave.ts";
import { advance, STEP_X, STEP_Y } from "../../src/engine/game.ts";
import { caveGame } from "../../src/games/cave.ts";
import { eventsOf, openCave, play, rowsOf, run } from "../support/cave.ts";
import { anyActions, anyCave } from "../support/cave-arbitraries.ts";

const motionAt = ({ world }, x, y) => world.components.Rock.motion[y * world.width + x];

describe("the miner", () => {
  test("starts at the &, which the map does not show", () => {
    expect(play("..$ .&.")).toMatchObject({ player: { x: 1, y: 1 }, map: ["..$", "..."], goldLeft: 1, dynamite: 0 });
  });

  test("starts at the top left if there is no &, and takes what lies there", () => {
    expect(play("!.$", "wait")).toMatchObject({ player: { x: 0, y: 0 }, dynamite: 1 });
  });

  test.each([
    ["left", 0, 1],
    ["right", 2, 1],
    ["up", 1, 0],
    ["down", 1, 2],
  ])("moves one cell %s in a tick, an eighth of a second", (move, x, y) => {
    expect(play("..$ .&. ...", move).player).toEqual({ x, y });
    expect(caveGame.ticksPerSecond).toBe(8);
  });

  test("is stopped by the edge", () => {
    expect(play("&", "left right up down").player).toEqual({ x: 0, y: 0 });
  });

  test("does not fall", () => {
    expect(play("& . $", "wait:5").player).toEqual({ x: 0, y: 0 });
  });

  test("does not push rocks", () => {
    expect(play("&#.$", "right:3")).toMatchObject({ player: { x: 0, y: 0 }, map: [".#.$"] });
  });

  test("takes gold for 10 and dynamite for 5", () => {
    expect(play("&$!$", "right")).toMatchObject({ score: 10, goldLeft: 1, map: ["..!$"] });
    expect(play("&$!$", "right:2")).toMatchObject({ score: 15, dynamite: 1, status: "playing" });
  });

  test("wins the cave, and 100, with the last nugget", () => {
    expect(play("&$$!", "right:3")).toMatchObject({ status: "won", score: 120, goldLeft: 0, player: { x: 2 } });
  });

  test("takes his score to the next cave, but not his dynamite", () => {
    const carry = caveGame.carryOut(play("&!$", "right:2").world);
    const next = caveGame.createWorld({ name: "", rows: ["&$$"] }, { seed: 1, carry });
    expect(run(next, "right")).toMatchObject({ score: 125, dynamite: 0 });
    expect(caveGame.carryOut(next), "a restart gives back what the attempt scored").toEqual([115]);
  });
});

describe("a rock", () => {
  test("over an empty cell shakes for a tick, then falls a cell a tick", () => {
    const map = "&# .. .. $.";
    expect(motionAt(play(map, "wait"), 1, 0)).toBe(RockMotion.Shaking);
    const rowAfter = (ticks) => play(map, `wait:${ticks}`).map.findIndex((row) => row.includes("#"));
    expect([1, 2, 3, 4, 5].map(rowAfter)).toEqual([0, 1, 2, 3, 3]);
  });

  test("on a shaking or falling rock does the same in the same tick", () => {
    const map = "&# .# .# .. $.";
    expect([0, 1, 2].map((y) => motionAt(play(map, "wait"), 1, y))).toEqual(Array(3).fill(RockMotion.Shaking));
    expect(play(map, "wait:2").map).toEqual(rowsOf(".. .# .# .# $."));
  });

  test("that falls onto a shaking rock shakes with it", () => {
    const map = "$# .. .# &! .. ..";
    const state = play(map, "right left wait");
    expect(state.map).toEqual(rowsOf("$. .. .# .# .. .."));
    expect(play(map, "right wait left").map).toEqual(rowsOf("$. .# .# .. .. .."));
    expect(motionAt(play("$# .. .# &! .. ..", "right wait left"), 1, 1)).toBe(RockMotion.Shaking);
  });

  test("never rolls", () => {
    expect(play("&#. .#. $#.", "wait:5").map).toEqual(rowsOf(".#. .#. $#."));
  });

  test("is held up by gold and dynamite, which never fall", () => {
    expect(play("&## .$! ...", "wait:5").map).toEqual(rowsOf(".## .$! ..."));
  });

  test("lands on gold without harming it", () => {
    expect(play("&# .. .$ ..", "wait:5")).toMatchObject({ map: rowsOf(".. .# .$ .."), goldLeft: 1 });
  });

  test("is held up by the miner until he leaves", () => {
    const map = "$# &$ ..";
    expect(play(map, "right wait:5").map).toEqual(rowsOf("$# .. .."));
    expect(motionAt(play(map, "right left"), 1, 0), "the miner moves first").toBe(RockMotion.Shaking);
    expect(play(map, "right left wait:2").map).toEqual(rowsOf("$. .. .#"));
  });

  test("stops on the miner's head without killing him, and must shake again", () => {
    const state = play("$# .. .. .&", "wait:6");
    expect(state).toMatchObject({ status: "playing", map: rowsOf("$. .. .# ..") });
    expect(run(state.world, "left").map).toEqual(state.map);
    expect(run(state.world, "wait").map).toEqual(rowsOf("$. .. .. .#"));
  });

  test("that shakes can be caught by stepping under it", () => {
    expect(play("$# &.", "wait right wait:3").map).toEqual(rowsOf("$# .."));
  });

  test("stack is heard once as it loosens and once as it lands", () => {
    expect(eventsOf(play("&# .# $.", "wait").world, CaveEvent.RockLoosened)).toEqual([[1, 1]]);
    expect(eventsOf(play("&# .# $.", "wait:3").world, CaveEvent.RockLanded)).toEqual([[1, 2]]);
  });
});

describe("a blast", () => {
  test("spends a stick to clear the four neighbours, with smoke on each", () => {
    const state = play("&.#.. !$!$. !.!#. $###$", "down:2 right:2 blast");
    expect(state).toMatchObject({ dynamite: 2, map: rowsOf("..#.. .$.$. ..... $#.#$"), status: "playing" });
    expect(eventsOf(state.world, CaveEvent.Smoke).sort()).toEqual([
      [1, 2],
      [2, 1],
      [2, 3],
      [3, 2],
    ]);
  });

  test("destroys dynamite without setting it off", () => {
    expect(play("&!!#$", "right blast")).toMatchObject({ map: ["...#$"], dynamite: 0, score: 5 });
  });

  test("cannot open the edge", () => {
    const state = play("!&.$", "left blast left up down");
    expect(state).toMatchObject({ player: { x: 0, y: 0 }, map: ["...$"], dynamite: 0 });
  });

  test("does nothing with no dynamite", () => {
    expect(play("#&$", "blast")).toMatchObject({ map: ["#.$"], dynamite: 0, status: "playing" });
  });

  test("that destroys gold loses the cave at once, even if it was the last nugget", () => {
    const state = play("&!$", "right blast");
    expect(state).toMatchObject({ status: "lost", map: ["..."], goldLeft: 1, score: 5 });
    expect(eventsOf(state.world, CaveEvent.GoldDestroyed)).toEqual([[2, 0]]);
  });

  test("in a wall leaves one tick to step into the gap", () => {
    const map = "..#. &!#$";
    expect(play(map, "right blast right:2").status).toBe("won");
    expect(play(map, "right blast wait right:2").player.x).toBe(1);
  });
});

test("every event but smoke has a sound", () => {
  const silent = Object.values(CaveEvent).filter((kind) => !caveSounds[kind]?.length);
  expect(silent).toEqual([CaveEvent.Smoke]);
});

describe("in any cave", () => {
  const count = (map, symbol) => map.join("").split(symbol).length - 1;

  test("restoring a snapshot and replaying gives identical bytes", () => {
    fc.assert(
      fc.property(anyCave(), anyActions, anyActions, (level, before, after) => {
        const world = openCave(level);
        for (const action of before) advance(caveGame, world, action);
        const restored = openCave(level);
        restored.bytes.set(world.bytes);
        for (const action of after) for (const each of [world, restored]) advance(caveGame, each, action);
        expect(restored.bytes).toEqual(world.bytes);
      }),
    );
  });

  test("passing over a cave at rest changes nothing", () => {
    fc.assert(
      fc.property(anyCave(), anyActions, (level, actions) => {
        const [world, restless] = [openCave(level), openCave(level)];
        for (const action of actions) {
          restless.components.Rockfall.isOver[0] = 0;
          for (const each of [world, restless]) advance(caveGame, each, action);
          expect(world.components.Terrain).toEqual(restless.components.Terrain);
        }
      }),
    );
  });

  test("only blasts destroy rock, and the miner is never inside one", () => {
    fc.assert(
      fc.property(anyCave(), anyActions, (level, actions) => {
        const world = openCave(level);
        for (const action of actions) {
          const { map, player, dynamite, status } = run(world, "");
          if (status !== "playing") return;
          const beside = [1, 2, 3, 4].map((way) => tileAt(world, player.x + STEP_X[way], player.y + STEP_Y[way]));
          const blasted = action === CaveAction.Blast && dynamite > 0 ? beside : [];
          const next = run(world, caveGame.actions[action]);
          expect(count(next.map, "#")).toBe(count(map, "#") - blasted.filter((tile) => tile === Tile.Rock).length);
          expect(next.map[next.player.y][next.player.x]).toBe(".");
          if (next.status !== "lost") expect(next.goldLeft).toBe(count(next.map, "$"));
        }
      }),
    );
  });
});
