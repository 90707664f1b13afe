import { PitsAction } from "../../../src/components/pits.ts";
import { advance } from "../../../src/engine/game.ts";
import { playMoves } from "../../../src/engine/script.ts";
import { isPlaying } from "../../../src/engine/world.ts";
import { pitsBuiltIn } from "../../../src/formats/pits/built-in.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { readLevels } from "../../../src/formats/read-levels.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { pitsSolver } from "../../../src/solver/pits/solver.ts";
import { readOutsideFile } from "../../support/shared.ts";
import { play } from "../../systems/pits/support.ts";

export const builtInPits = pitsFormat.read(pitsBuiltIn.text).entries.map(({ level }) => level);

/** Its 155 boards, each with a published solution. */
export function microban() {
  const solutions = String(readOutsideFile("sokoban/microban.solutions.txt")).match(/[lurd]+$/gim);
  const { entries } = readLevels(pitsFormat, readOutsideFile("sokoban/microban.xsb"));
  return entries.map(({ level }, index) => ({ map: level, solution: solutions[index] }));
}

/** A level from rows of Sokoban text. */
export const board = (...rows) => pitsFormat.read(rows.join("\n")).entries[0].level;

/** Solves from the end of a script. `outcome` is "won" only if the moves win the real game. */
export function solve(level, { after = "", carry = [], states = 200_000 } = {}) {
  const { world } = play(level, after, carry);
  const before = world.bytes.slice();
  let outcome = "unsolved";
  const onObstacle = (obstacle) => {
    outcome = obstacle;
  };
  const moves = pitsSolver.solve(level, world, { seconds: Number.POSITIVE_INFINITY, states, onObstacle });
  if (Buffer.compare(before, world.bytes) !== 0) throw new Error("The solver changed the position.");
  if (moves) {
    playMoves(pitsGame, world, moves);
    outcome = isPlaying(world) ? "wrong" : "won";
  }
  return { outcome, moves, world, length: pitsGame.countMoves(world) };
}

/**
 * Plays every action from every position that can be reached, with an empty reply to each question. Gives each
 * position's bytes and whether it can be won, the start first; or undefined if there are too many.
 */
export function exploreAll(world, limit) {
  const { Position, Grid, Switches, Gems, Registers, Waiting, Reply, Walker } = world.components;
  const columns = [Position, Grid, Switches, Gems, Registers, Waiting, Reply].flatMap(Object.values);
  const views = columns.map(({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength));
  const keyOf = () => Buffer.concat(views).toString("latin1") + (world.startsSolved && Walker.pushes[world.player] > 0);
  const positions = new Map([[keyOf(), { bytes: world.bytes.slice(), sources: [], canWin: false }]]);
  const winners = new Set();
  for (const position of positions.values()) {
    if (positions.size > limit) return undefined;
    for (let action = 0; action <= PitsAction.Answer; action++) {
      const item = action - PitsAction.UseItem;
      world.bytes.set(position.bytes);
      if (item >= 0 && action !== PitsAction.Answer && !Registers.value[2 + item] && !Gems.state[item]) continue;
      advance(pitsGame, world, action);
      const key = keyOf();
      if (!isPlaying(world)) winners.add(position);
      else if (positions.has(key)) positions.get(key).sources.push(position);
      else positions.set(key, { bytes: world.bytes.slice(), sources: [position], canWin: false });
    }
  }
  for (const position of winners) {
    position.canWin = true;
    for (const source of position.sources) winners.add(source);
  }
  return [...positions.values()];
}
