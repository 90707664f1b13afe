import { describe, expect, test } from "vitest";
import { go, play, start } from "../../support/runner.ts";

const FLOOR = "&.........";

describe("running", () => {
  test.each([1, 2, 3, 4, 5, 6])("a tap of %i ticks moves exactly a quarter tile", (ticks) => {
    expect(play(FLOOR, `right:${ticks} wait:20`).player).toEqual({ x: 0.25, y: 0 });
  });

  test("a held key moves on every tick, at 12 ticks a tile after the first quarter", () => {
    const xs = start(FLOOR)
      .trace("right:30")
      .map((state) => Math.round(state.player.x * 72));
    expect(xs.map((x, tick) => x - (xs[tick - 1] ?? 0))).toEqual([...Array(6).fill(3), ...Array(24).fill(6)]);
  });

  test("he finishes a quarter he has begun", () => {
    expect(play(FLOOR, "right:7 wait:20").player.x).toBe(0.5);
  });

  test("turning is not a standstill, but one still tick is", () => {
    expect(play(FLOOR, `${go("right", 2)} left:12`).player.x).toBe(1);
    expect(play(FLOOR, `${go("right", 2)} wait left:12`).player.x).toBe(1.25);
  });

  test.each(["#", "@", "X"])("%s stops him, and he cannot climb a single step", (block) => {
    expect(play(`.... &.${block}.`, "right:60 up:30 right:30").player).toEqual({ x: 1, y: 1 });
  });

  test("the edges of the screen are walls", () => {
    expect(play("&", "left:30").player.x).toBe(0);
    expect(play(`&${".".repeat(27)}`, "right:400").player.x).toBe(27);
    expect(play("H. H&", "left:15 up:60").player).toEqual({ x: 0, y: 0 });
    expect(play(`& ${". ".repeat(15)}`, "wait:300").player.y).toBe(15);
  });
});

describe("falling", () => {
  test("he stands on a boundary, and falls once his centre is past it", () => {
    expect(play("&. #. ..", "right:9 wait:60").player).toEqual({ x: 0.5, y: 0 });
    expect(play("&. #. ..", "right:10 wait:60").player).toEqual({ x: 1, y: 2 });
  });

  test("a fall takes 12 ticks a tile, cannot be steered and does not hurt", () => {
    const game = start(`.&. ${"... ".repeat(14)}`);
    expect(game.play("left:12 right:12 up:12").player).toEqual({ x: 1, y: 3 });
    expect(game.play("wait:200")).toMatchObject({ status: "playing", player: { x: 1, y: 14 } });
  });

  test("landing is not a standstill", () => {
    expect(play("&.. ...", "right:24").player).toEqual({ x: 1, y: 1 });
  });

  test.each(["#", "@", "H"])("he stands on %s", (tile) => {
    expect(play(`& ${tile} .`, "wait:30").player.y).toBe(0);
  });

  test("a false brick holds nobody up, and blocks from below", () => {
    expect(play("& X .", "wait:60").player.y).toBe(2);
    expect(play("&@0 @@X @@.", "wait:60").guards[0].y).toBe(2);
    expect(play("X. H. H&", "left:15 up:60").player.y).toBe(1);
  });
});

describe("ladders", () => {
  const LADDER = "..... ##H## ..H.. &.H..";

  test("he climbs at 12 ticks a tile, to one tile above the ladder's end", () => {
    const game = start(LADDER);
    expect(game.play(`${go("right", 2)} up:24`).player).toEqual({ x: 2, y: 1 });
    expect(game.play("up:60").player).toEqual({ x: 2, y: 0 });
    expect(game.play("down:100").player).toEqual({ x: 2, y: 3 });
  });

  test.each([21, 24, 30, 33])("up within half a tile slides him to the middle first (after right:%i)", (ticks) => {
    const states = start(LADDER).trace(`right:${ticks} wait up:30`);
    expect(states.filter(({ player }) => player.y < 3).every(({ player }) => player.x === 2)).toBe(true);
    expect(states.at(-1).player.y).toBeLessThan(2);
  });

  test("up further from a ladder does nothing", () => {
    expect(play(LADDER, "right:18 up:30").player).toEqual({ x: 1.25, y: 3 });
  });

  test("down beside a ladder's top slides him on to it", () => {
    expect(play("&.. #H# .H.", "right:9 down:60").player).toEqual({ x: 1, y: 2 });
  });

  test("sideways slides him level with the nearest row, if that side is open", () => {
    expect(play(LADDER, `${go("right", 2)} up:33 right:15`).player).toEqual({ x: 3, y: 0 });
    expect(play(LADDER, `${go("right", 2)} up:21 right:30`).player).toEqual({ x: 2, y: 1.25 });
  });

  test("stepping off into the air, or off the bottom, is a fall", () => {
    expect(play(LADDER, `${go("right", 2)} up:12 right:9 wait:40`).player).toEqual({ x: 3, y: 3 });
    expect(play("& H . .", "down:24 wait:40").player.y).toBe(3);
  });
});

describe("ropes", () => {
  const ROPE = "&---. #...# .....";

  test("he goes along a rope at 12 ticks a tile, and on to the floor at its end", () => {
    expect(play(ROPE, `${go("right", 2)} wait:30`).player).toEqual({ x: 2, y: 0 });
    expect(play(ROPE, go("right", 4)).player).toEqual({ x: 4, y: 0 });
  });

  test.each([24, 27, 30])("a tap of down lets go (after right:%i)", (ticks) => {
    expect(play(ROPE, `right:${ticks} down wait:40`).player).toEqual({ x: 2, y: 2 });
  });

  test("a rope catches a fall, and cannot be climbed up from", () => {
    expect(play("& . - . .", "wait:60 up:30").player.y).toBe(2);
  });
});
