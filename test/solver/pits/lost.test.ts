import { describe, expect, it } from "vitest";
import { parseScript, playMoves } from "../../../src/engine/script.ts";
import { isPlaying } from "../../../src/engine/world.ts";
import { pitsBuiltIn } from "../../../src/formats/pits/built-in.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { pitsLossCheck } from "../../../src/solver/pits/lost.ts";
import { hasOutsideLevels } from "../../support/shared.ts";
import { BLUE_GEM, createWorld, GREEN_GEM, level, play, RED_GEM } from "../../systems/pits/support.ts";
import { board, builtInPits, microban, solve } from "./support.ts";

const isLost = (map, script = "", carry = []) => pitsLossCheck(map)(play(map, script, carry).world);

/** Whether the script wins without the check calling any position on the way lost. */
function winsUndoubted(map, script) {
  const world = createWorld(map);
  const check = pitsLossCheck(map);
  let wasDoubted = check(world);
  playMoves(pitsGame, world, parseScript(pitsGame, script), () => {
    wasDoubted ||= check(world);
  });
  return !isPlaying(world) && !wasDoubted;
}

it.each([
  ["corners a barrel", board("######", "# $@.#", "#    #", "######"), "left"],
  ["puts a barrel against a wall with no plate", board("#######", "#     #", "#  $. #", "#  @  #", "#######"), "up"],
  ["freezes two barrels", board("#######", "#.$  .#", "#  $  #", "#  @  #", "#######"), "up"],
  ["leaves two barrels for one plate", board("########", "#.$    #", "#   $. #", "#   @  #", "########"), "up"],
  [
    "covers a plate that is the way to another",
    board("#######", "#.#####", "#.$@  #", "## $  #", "##    #", "#######"),
    "left",
  ],
  ["sticks a barrel in water", level("~...o", ".$@.."), "left"],
  ["drops a barrel over the edge", level(":...o ..... .....", ".$@.. ..... ....."), "left"],
])("a position is lost by the move that %s", (_, map, move) => {
  expect(isLost(map, move)).toBe(true);
});

describe("a cornered barrel can still be saved", () => {
  const objects = "$.... ...@. .....";

  it("but not without help", () => {
    expect(isLost(level(".o... ..... ....s", objects, { "5,3": "TEXT#{Sorry.}" }))).toBe(true);
  });

  it.each([
    ["by a blue gem in hand", level(".o... ..... .....", objects), BLUE_GEM],
    ["by a blue gem on the ground", level(".o... ..... ....b", objects)],
    ["by the arrow under it", level(">o... ..... .....", objects)],
    ...[
      "MAP#4,3,104",
      "ADD#R4,1",
      "MAP#1,1,110",
      "MAP#3,1,52",
      "TPORT#1,1=3,1",
      "MAP#2,1,100;1,1,114",
      "LET#RX=3:LET#RY=1:LET#RA=52:MAP#RX,RY,RA",
      "END#",
    ].map((program) => [`by ${program}`, level(".o... ..... ....s", objects, { "5,3": program })]),
    ["by a key", level(".o... ..... ..R.1", objects, { "5,3": "MAP#3,1,52" })],
  ])("%s", (_, map, carry = []) => {
    expect([isLost(map, "", carry), solve(map, { carry }).outcome]).toEqual([false, "won"]);
  });
});

it.each([
  ["a green gem", level(".....o", "@#.$.."), level(".....o", "@#.$.."), GREEN_GEM],
  ["a red gem", level("... ..o", "@$. ..."), level("... ..o", "@$. ..."), RED_GEM],
  [
    "a box for the water",
    level("...~..o .......", "@...$.. ...####"),
    level("...~...o ........", "@.x..$.. ...#####"),
    [],
  ],
])("%s makes the difference", (_, without, withIt, carry) => {
  expect([isLost(without), isLost(withIt, "", carry), solve(withIt, { carry }).outcome]).toEqual([true, false, "won"]);
});

it("no position of a built-in pit's win is called lost", () => {
  expect(builtInPits.map((map, index) => winsUndoubted(map, pitsBuiltIn.wins[index].moves))).toEqual(
    Array(30).fill(true),
  );
});

it.skipIf(!hasOutsideLevels)("nor is any position of Microban's published solutions", () => {
  expect(microban().map(({ map, solution }) => winsUndoubted(map, solution))).toEqual(Array(155).fill(true));
});
