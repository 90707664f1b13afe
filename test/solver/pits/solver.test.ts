import { describe, expect, it } from "vitest";
import { formatScript } from "../../../src/engine/script.ts";
import { pitsBuiltIn } from "../../../src/formats/pits/built-in.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { pitsSolver } from "../../../src/solver/pits/solver.ts";
import { hasOutsideLevels } from "../../support/shared.ts";
import { BLUE_GEM, createWorld, GREEN_GEM, level, play, RED_GEM } from "../../systems/pits/support.ts";
import { board, builtInPits, microban, solve } from "./support.ts";

const scriptOf = (...args) => formatScript(pitsGame, solve(...args).moves);

const WAREHOUSE = board(
  "###########",
  "#...#     #",
  "#...  $ $ #",
  "#..   $ $ #",
  "##### $ $ #",
  "    # $ $ #",
  "    #  @  #",
  "    #######",
);

describe("a plain board", () => {
  it("is won by the shortest way when it is small", () => {
    expect(scriptOf(board("#######", "#.  $ #", "#@    #", "#######"))).toBe("right:4 up left:3");
  });

  it("with a room of plates is won, and the same way each time", () => {
    const [first, second] = [solve(WAREHOUSE, { states: 10_000 }), solve(WAREHOUSE, { states: 10_000 })];
    expect([first.outcome, second.moves]).toEqual(["won", first.moves]);
  });

  it("is won from the middle of play", () => {
    expect(scriptOf(board("######", "#@$ .#", "######"), { after: "right" })).toBe("right");
  });

  it("is a dead end if the barrels are in each other's way", () => {
    expect(solve(board("########", "#@$ $..#", "########")).outcome).toBe("dead-end");
  });

  it("that starts solved is won by a push and a push back, if there is one", () => {
    expect(solve(board("######", "#    #", "#@*  #", "#    #", "######"))).toMatchObject({ outcome: "won", length: 6 });
    expect(solve(board("#####", "#@* #", "#####")).outcome).toBe("dead-end");
  });

  it("needs no barrel for a plate that is walled off", () => {
    expect(scriptOf(board("#########", "#@$ .#$.#", "#########"))).toBe("right:2");
  });

  it("may have a barrel to spare", () => {
    expect(solve(board("#######", "#@$ $.#", "#     #", "#######")).outcome).toBe("won");
  });

  it.each([
    ["blue", BLUE_GEM, board("######", "#$.  #", "#  @ #", "######")],
    ["green", GREEN_GEM, board("########", "# $ .@ #", "########")],
    ["red", RED_GEM, board("######", "#@$  #", "#   .#", "######")],
  ])("is won by a %s gem that he brought, if pushes alone cannot do it", (_, carry, map) => {
    expect([solve(map).outcome, solve(map, { carry }).outcome]).toEqual(["dead-end", "won"]);
  });
});

describe("a question", () => {
  const gate = (program) => level("s....o", ".@I.$.", { "1,1": program });

  it("is never guessed", () => {
    const riddle = gate("INPUT#{Who?}:IF$#{ME}:MAP#3,1,99:ENDIF#");
    expect(solve(riddle).outcome).toBe("riddle");
    expect(solve(riddle, { after: "left" }).outcome).toBe("riddle");
    expect(solve(riddle, { after: "left answer=me" }).outcome).toBe("won");
  });

  it("is passed without a word if any reply will do", () => {
    expect(scriptOf(gate("INPUT#{Your name?}:MAP#3,1,99"))).toBe("left answer= right:4");
  });

  it("is named as the obstacle even if the search runs out first", () => {
    expect(solve(gate("INPUT#{Who?}:IF$#{ME}:MAP#3,1,99:ENDIF#"), { states: 1 }).outcome).toBe("riddle");
  });

  it("is not blamed for a position that is lost anyway", () => {
    expect(solve(level("s..o.", ".@..$", { "1,1": "INPUT#{Who?}" })).outcome).toBe("dead-end");
  });
});

describe("a search that is cut short", () => {
  it.each([
    ["pushes", WAREHOUSE],
    ["the simulation", builtInPits.at(-1)],
  ])("of %s claims nothing", (_, map) => {
    expect(solve(map, { states: 3 }).outcome).toBe("unsolved");
    expect(pitsSolver.solve(map, createWorld(map), { seconds: 0 })).toBeUndefined();
  });
});

describe.each(builtInPits.map((map, index) => [index + 1, map]))("built-in pit %i", (number, map) => {
  const { moves, par } = pitsBuiltIn.wins[number - 1];

  it("is won, once the player has answered any riddle", () => {
    const after = /.*answer=\S*/.exec(moves)?.[0] ?? "";
    if (after) expect(solve(map).outcome).toBe("riddle");
    expect(solve(map, { after, states: 15_000 }).outcome).toBe("won");
  });

  it("has a par of a fifth more than its recorded win", () => {
    expect(par).toBe(Math.ceil((play(map, moves).moves * 6) / 5));
  });
});

it.skipIf(!hasOutsideLevels)("every fifth Microban board is won", () => {
  const boards = microban().filter((_, index) => index % 5 === 0);
  expect(boards.map(({ map }) => solve(map, { states: 10_000 }).outcome)).toEqual(Array(31).fill("won"));
});
