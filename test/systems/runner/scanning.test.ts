import { describe, expect, test } from "vitest";
import { Stance } from "../../../src/components/runner.ts";
import { advance, defaultStart } from "../../../src/engine/game.ts";
import { castOf, placeOf, runnerGame, worldWith } from "../../../src/games/runner.ts";
import { play, start } from "../../support/runner.ts";

const RULES = { rules: "1983" };

/** Nothing is added round the map. `o` is a dug hole, and `L` a guard on a ladder. */
function worldOf(map) {
  const level = (text) => ({ name: "", rules: "1983", rows: text.trim().split(/\s+/) });
  // Gold that is nowhere keeps the hidden ladder hidden.
  const cast = [...castOf(level(map.replace("L", "0"))), { Gold: {} }];
  return worldWith(cast, level(map.replace("L", "H")), defaultStart(runnerGame));
}

function choiceIn(map) {
  const world = worldOf(map);
  advance(runnerGame, world, 0);
  return runnerGame.actions[world.components.Motion.intent[world.guards[0]]];
}

describe("in the runner's row", () => {
  // Only a chase takes him right, since the wall hides all but the ladder on his left.
  const chases = (tile, under, underRunner = "#") =>
    choiceIn(`....... H0@${tile}..& ###${under}##${underRunner}`) === "right";

  test.each([..."#@oH-$0"])("he chases over %s, whatever walls are between", (under) => {
    expect(chases(".", under)).toBe(true);
  });

  test.each([...".XS"])("he does not chase over %s", (under) => expect(chases(".", under)).toBe(false));

  test.each([..."H-"])("he chases along %s with nothing under it", (tile) => expect(chases(tile, ".")).toBe(true));

  test("he does not chase a runner who is falling", () => expect(chases(".", "#", ".")).toBe(false));

  test("he stands when the way that he chose is blocked", () => {
    expect(play("....... H0@...& #######", "wait:100", RULES).guards).toMatchObject([{ x: 1, y: 1 }]);
  });
});

describe("his stretch", () => {
  // The ladder is the best way, if he sees it. Otherwise it is the rope on his left.
  const seesPast = (tile, under) => choiceIn(`&...... #...... .-0${tile}.H. #.#${under}###`) === "right";

  test.each([".#", ".@", ".H", ".o", "o#", "X#", "-."])("goes on past the tile and floor %s", ([tile, under]) => {
    expect(seesPast(tile, under)).toBe(true);
  });

  test.each(["##", "@#", "..", ".X", ".S", ".-", ".$"])("ends at the tile and floor %s", ([tile, under]) => {
    expect(seesPast(tile, under)).toBe(false);
  });

  test("takes in the first tile with no floor", () => expect(choiceIn("0... ##.# &...")).toBe("right"));
});

describe("a way down", () => {
  test.each([..."#@o"])("does not begin over %s, and with no way he stands", (under) => {
    expect(choiceIn(`0... ##${under}# &...`)).toBe("wait");
  });

  test("goes through a false brick, and ends on a hole", () => {
    expect(choiceIn(".0.. .##X ..&. .##o ....")).toBe("right");
  });

  // The near shaft wins only if it stops in the runner's row. The far one always does.
  const stopsAt = (tile, beside, underBeside) =>
    choiceIn(`..0..... #.###.## .${tile}${beside}...&. ..${underBeside}##### ........`) === "left";

  test.each([..."H-$X"])("stops at %s with a floor beside it", (tile) => expect(stopsAt(tile, ".", "#")).toBe(true));

  test.each([...".S"])("passes %s, which is empty", (tile) => expect(stopsAt(tile, ".", "#")).toBe(false));

  test.each(["-.", ".H", ".o", "@@"])("has a side exit in the tile and floor %s", ([beside, under]) => {
    expect(stopsAt("H", beside, under)).toBe(true);
  });

  test.each(["..", "H.", ".X", ".-"])("has no side exit in the tile and floor %s", ([beside, under]) => {
    expect(stopsAt("H", beside, under)).toBe(false);
  });

  test("has no side exit off either edge of the level", () => {
    expect(choiceIn(".0..... H###.## H....&. H..####")).toBe("right");
    expect(choiceIn(".....0. ##.###H .&....H ####..H")).toBe("left");
  });

  test("passes exits above the runner", () => {
    expect(choiceIn("..0.... #H###.# .H..... #H###.# .H.&... #######")).toBe("left");
  });

  test("may stop on its first tile, so that he paces for ever", () => {
    const world = worldOf("&...... #...... ...0... ###H### ...H...");
    const rows = new Set();
    for (let tick = 0; tick < 200; tick++) {
      advance(runnerGame, world, 0);
      if (tick >= 100) rows.add(placeOf(world, world.guards[0]).y);
    }
    expect([Math.min(...rows), Math.max(...rows)]).toEqual([2, 3]);
  });
});

describe("a way up", () => {
  test("stops at a side exit that is level with the runner", () => {
    expect(choiceIn(".H..... .H.&... .H###H# .H0..H.")).toBe("left");
  });

  test("passes exits below the runner", () => {
    expect(choiceIn("...&... #H###H# .H...H. #H#..H. .H0..H.")).toBe("left");
  });

  test("passes the runner's row where there is no exit", () => {
    expect(choiceIn("....... .H.&... .H.##H# .H0..H.")).toBe("right");
  });

  test("ends in the top row", () => expect(choiceIn(".H.&... .H.##H# .H0..H.")).toBe("left"));

  test("is not a hidden ladder", () => expect(choiceIn("...&... #S###H# .S0..H.")).toBe("right"));
});

describe("scores", () => {
  test("of ways to the runner's row the nearest wins, and the left of equals", () => {
    expect(choiceIn("...&... H####H# H..0.H.")).toBe("right");
    expect(choiceIn("...&... #H###H# .H.0.H.")).toBe("left");
  });

  test("his own column wins among equals, and down before up", () => {
    expect(choiceIn("...&... ...#... ....... .H.L.H. #######")).toBe("up");
    expect(choiceIn(".0... .H### ##### ....&")).toBe("down");
    expect(choiceIn(".L..& #H#.#")).toBe("down");
  });

  test("any way that ends above the runner beats any that ends below him", () => {
    expect(choiceIn("..0.. .###. ....# ..... ..&.. ..#.. #....")).toBe("right");
  });

  test("above him or below him, fewer rows beat fewer columns", () => {
    expect(choiceIn(".0... .###. #.... ....# ..&..")).toBe("right");
    expect(choiceIn("..&.. ..#.. ....H H0..H")).toBe("right");
  });
});

test("from the rim of a hole he chooses in the same way, even if that leads away from the runner", () => {
  const world = worldOf("......... H0......& #o####.## #########");
  const { Motion } = world.components;
  const [guard] = world.guards;
  Motion.stance[guard] = Stance.OnRim;
  advance(runnerGame, world, 0);
  expect(placeOf(world, guard).x).toBeLessThan(1);
});

describe("the number of guards", () => {
  const row = (guards) => `&${".".repeat(20)}${"0".repeat(guards)}`;

  test.each([18, 24, 27, 29, 30].map((ticks, index) => [index + 1, ticks]))(
    "with %i, a tile takes exactly %i ticks, on foot and in a fall",
    (guards, ticks) => {
      expect(play(row(guards), `wait:${ticks * 10}`, RULES).guards[0].x).toBe(11);
      const shaft = `&@${"0".repeat(guards)} ${"@@. ".repeat(12)}`;
      expect(play(shaft, `wait:${ticks * 10}`, RULES).guards.at(0).y).toBe(10);
    },
  );

  test("is cut to the last five in reading order, who go as five do", () => {
    const game = start("..0.0.0 ####### &.0.0.0.0", RULES);
    expect(game.state().guards.map(({ x, y }) => `${x},${y}`)).toEqual(["6,0", "2,2", "4,2", "6,2", "8,2"]);
    expect(game.play("wait:30").guards[1].x).toBe(1);
  });

  test("changes nothing under classic rules, which keep 32", () => {
    const { guards } = play(`&.........${"0".repeat(16)} ${"@".repeat(26)} ${"0".repeat(16)}`, "wait:48", {
      rules: "classic",
    });
    expect([guards.length, guards[0].x]).toEqual([32, 8]);
  });
});

test("a guard who paces on a ladder for ever still gives up overdue gold", () => {
  const game = start("&@@@@ @@@@@ @@H@@ 0$H@@ @@@@@", RULES);
  game.until(({ guards }) => guards[0].carrying);
  expect(game.until(({ guards }) => !guards[0].carrying, 730).map[3]).toMatch(/^\.\$H/);
});
