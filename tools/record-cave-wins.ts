/** Solves every built-in cave, and writes its win and par: `npx tsx tools/record-cave-wins.ts`. */
import { readFileSync, writeFileSync } from "node:fs";
import { Action, DEFAULT_SEED, defaultStart } from "../src/engine/game.ts";
import { verifyWin } from "../src/engine/replay.ts";
import { formatScript, type Move } from "../src/engine/script.ts";
import { readCaves } from "../src/formats/cave/reader.ts";
import { caveGame } from "../src/games/cave.ts";
import { caveSolver } from "../src/solver/cave/solver.ts";
import { parFor } from "./par.ts";

const PAUSE: Move = { action: Action.Wait, ticks: 2 };
const LIMIT = { seconds: Number.POSITIVE_INFINITY, states: 200_000 };

/** A recorded win is also the coach's run, which a player must be able to beat, so he pauses between keys. */
function paced(moves: readonly Move[]): Move[] {
  return moves.flatMap((move, at) => {
    if (move.action === Action.Wait) return move.ticks > PAUSE.ticks ? move : PAUSE;
    return at > 0 && moves[at - 1].action !== Action.Wait ? [PAUSE, move] : move;
  });
}

for (const series of ["cave", "deep-caves"]) {
  const fileOf = (ending: string): URL => new URL(`../levels/${series}.${ending}`, import.meta.url);
  const lines = readCaves(readFileSync(fileOf("txt"), "utf8")).entries.map(({ level }, index) => {
    const found = caveSolver.solve(level, caveGame.createWorld(level, defaultStart(caveGame)), LIMIT);
    const moves = formatScript(caveGame, paced(found ?? []));
    const win = verifyWin(caveGame, level, { seed: DEFAULT_SEED, moves });
    if (!win) throw new Error(`No unhurried win was found for ${level.name}.`);
    return `${index + 1} par=${parFor(win.ticks / caveGame.ticksPerSecond)} ${moves}\n`;
  });
  const heading = `; A win for each cave in ${series}.txt, with its par in seconds. Written by tools/record-cave-wins.ts.\n`;
  writeFileSync(fileOf("wins.txt"), heading + lines.join(""));
}
