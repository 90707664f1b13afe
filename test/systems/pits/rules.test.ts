import { describe, expect, it } from "vitest";
import { PitsEvent } from "../../../src/components/pits.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { BLUE_GEM, GREEN_GEM, level, play, RED_GEM, RED_KEY, YELLOW_GEM } from "./support.ts";

const COUNTING = "ON#:ADD#RA,1:OFF#:ADD#RB,1";

describe("pushing", () => {
  it("a barrel turns blue on a plate, and the last one wins", () => {
    expect(play(level("..oo.", "@$..."), "right")).toMatchObject({ objects: [[0, 150, 51, 0, 0]], won: false });
    expect(play(level("..oo.", "@$..."), "right:3").objects).toEqual([[0, 0, 0, 150, 52]]);
    expect(play(level("..o", "@$."), "right")).toMatchObject({ won: true, moves: 1, pushes: 1 });
  });

  it("neither a box on a plate nor a level without plates wins", () => {
    expect(play(level("..o", "@x."), "right").won).toBe(false);
    expect(play(level("...", "@$."), "right").won).toBe(false);
  });

  it.each(["@$$.", "@x$.", "@$#.", "@#..", "@I..", "@?.."])("%s is a bump, which takes no turn", (objects) => {
    expect(play(level("....", objects), "right")).toMatchObject({ player: { x: 1 }, moves: 0 });
  });

  it("the player stays out of water, empty space and the edge", () => {
    expect(play(level("~.:", ".@."), "left right up down")).toMatchObject({ player: { x: 2, y: 1 }, moves: 0 });
  });

  it("an object pushed into empty space or off the edge is gone", () => {
    expect(play(level("..:", "@$."), "right").objects).toEqual([[0, 150, 0]]);
    expect(play(level("..", "@x"), "right").objects).toEqual([[0, 150]]);
  });

  it("a box sinks into a bridge", () => {
    expect(play(level("..~.", "@x.."), "right:3")).toMatchObject({ ground: [[100, 100, 113, 100]], player: { x: 4 } });
  });

  it("a barrel sticks in water", () => {
    expect(play(level("..~.", "@$.."), "right:3").objects).toEqual([[0, 150, 53, 0]]);
  });

  it("gems and keys are picked up, leaving floor", () => {
    const { ground, registers } = play(level(".rgbyRGBB", "@........"), "right:8");
    expect(new Set(ground[0])).toEqual(new Set([100]));
    expect(registers).toMatchObject({ R2: 1, R3: 1, R4: 1, R5: 1, R6: 1, R7: 1, R8: 2 });
  });
});

describe("arrows", () => {
  const belt = level("..>>>.", "@$....");

  it("an object just pushed on waits a turn, then rides one square a turn", () => {
    expect(play(belt, "right").objects[0].indexOf(52)).toBe(2);
    expect(play(belt, "right wait").objects[0].indexOf(52)).toBe(3);
    expect(play(belt, "right wait:9").objects[0].indexOf(52)).toBe(5);
  });

  it("bumps and items do not move the belt", () => {
    expect(play(belt, "right up red-gem", RED_GEM).objects[0].indexOf(52)).toBe(2);
  });

  it("objects move in reading order", () => {
    expect(play(level(".>>.", "@$x."), "wait").objects).toEqual([[150, 52, 0, 50]]);
    expect(play(level("..<<", "@.$x"), "wait").objects).toEqual([[150, 52, 50, 0]]);
  });

  it("the player blocks a belt, and is never carried", () => {
    expect(play(level(">>.", "$@."), "wait:3").objects).toEqual([[52, 150, 0]]);
  });

  it("a belt can win the level", () => {
    expect(play(level(".>o", "@$."), "wait").won).toBe(true);
  });
});

describe("switches", () => {
  const counts = ({ registers }) => [registers.RA, registers.RB];

  it("fire once when weight comes and once when it goes", () => {
    const map = level(".s.", "@..", { "2,1": COUNTING });
    expect(counts(play(map, "right wait"))).toEqual([1, 0]);
    expect(counts(play(map, "right:2"))).toEqual([1, 1]);
  });

  it("weight at the start fires nothing, nor does swapping one weight for another", () => {
    const map = level(".s..", "@x..", { "2,1": COUNTING });
    expect(counts(play(map, "wait right"))).toEqual([0, 0]);
    expect(counts(play(map, "right:2"))).toEqual([0, 1]);
  });

  it("run in reading order", () => {
    const map = level("ss.", ".$@", { "1,1": "TEXT#{barrel}", "2,1": "OFF#:TEXT#{never}" });
    expect(play(map, "left").messages).toEqual(["barrel"]);
    const pair = level("ss", ".@", { "1,1": "TEXT#{west}", "2,1": "OFF#:TEXT#{east}" });
    expect(play(pair, "left").messages).toEqual(["west", "east"]);
  });

  it("a locked switch is inert until its own key is used on it", () => {
    const map = level(".12", "@..", { "2,1": COUNTING, "3,1": COUNTING });
    expect(play(map, "red-key right:2 red-key", RED_KEY).registers).toMatchObject({ RA: 0, RB: 0, R6: 1 });
    expect(play(map, "right red-key").registers.RA).toBe(0);
    expect(play(map, "right red-key", RED_KEY)).toMatchObject({
      ground: [[100, 115, 117]],
      registers: { RA: 1, R6: 0 },
      moves: 1,
    });
    expect(counts(play(map, "right red-key wait left", RED_KEY))).toEqual([1, 1]);
  });

  it("a sign runs each time it is bumped", () => {
    const state = play(level("..", "@?", { "2,1": "TEXT#{Mind the gap.}" }), "right:2");
    expect(state).toMatchObject({ messages: ["Mind the gap.", "Mind the gap."], moves: 0 });
  });
});

describe("gems", () => {
  it("none works unless he has one", () => {
    const { gemsOn, events } = play(level(".", "@"), "red-gem green-gem blue-gem yellow-gem");
    expect(gemsOn).toEqual([]);
    expect(events).toEqual(Array(4).fill(PitsEvent.Refused));
  });

  it("the blue gem pulls once, even out of water", () => {
    const state = play(level("~...", "$@.."), "blue-gem right:2", BLUE_GEM);
    expect(state).toMatchObject({ objects: [[0, 52, 0, 150]], registers: { R4: 0 }, gemsOn: [] });
  });

  it("the blue gem stays ready until there is something to pull", () => {
    expect(play(level("....", "x.@."), "blue-gem left right", BLUE_GEM).objects).toEqual([[0, 50, 150, 0]]);
  });

  it("the red gem turns the floor and arrows he leaves his way, and is spent when switched off", () => {
    const state = play(level(".<o..", "@...."), "red-gem right:3 red-gem right", RED_GEM);
    expect(state).toMatchObject({ ground: [[110, 110, 114, 100, 100]], registers: { R2: 0 } });
  });

  it("a ghost passes walls and objects, taking and pressing nothing", () => {
    const map = level("...rs.", "@#$...", { "5,1": COUNTING });
    expect(play(map, "green-gem right:5 green-gem", GREEN_GEM)).toMatchObject({
      objects: [[0, 1, 52, 0, 0, 150]],
      registers: { R2: 0, R3: 0, RA: 0 },
    });
  });

  it("a ghost cannot turn solid inside a wall, or cross water", () => {
    const state = play(level("..~", "@#."), "green-gem right:2 green-gem", GREEN_GEM);
    expect(state).toMatchObject({ player: { x: 2 }, gemsOn: ["green-gem"] });
  });

  it("the yellow gem is spent at once and lasts the level", () => {
    const state = play(level(".", "@"), "yellow-gem yellow-gem", [0, 0, 0, 2]);
    expect(state).toMatchObject({ registers: { R5: 1 }, gemsOn: ["yellow-gem"] });
  });

  it("switching off a gem that has done nothing is free", () => {
    const script = "red-gem red-gem blue-gem green-gem right green-gem blue-gem";
    expect(play(level("..", "@."), script, [1, 1, 1]).registers).toMatchObject({ R2: 1, R3: 1, R4: 1 });
  });
});

describe("carry", () => {
  const map = level(".rs.o", "@..$.", { "3,1": "LET#RA=1:LET#R9=2:LET#RP=3:LET#RZ=4" });
  const next = (script, carry) =>
    play(level(".", "@"), "", pitsGame.carryOut(play(map, script, carry).world)).registers;

  it("a restart gives back the items he came with, clears RA to RN and keeps the rest", () => {
    expect(next("yellow-gem right:2", YELLOW_GEM)).toMatchObject({ R2: 0, R5: 1, RA: 0, R9: 2, RP: 3, RZ: 4 });
  });

  it("a win hands on what he has left", () => {
    expect(next("yellow-gem right:3", YELLOW_GEM)).toMatchObject({ R2: 1, R5: 0, RA: 0, R9: 2, RP: 3, RZ: 4 });
  });

  it("winning with a used gem still on spends it", () => {
    expect(next("right red-gem right:2").R2).toBe(0);
  });
});
