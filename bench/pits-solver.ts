import { existsSync, readFileSync } from "node:fs";
import type { PitsLevel } from "../src/components/pits.ts";
import { defaultStart } from "../src/engine/game.ts";
import { playMoves } from "../src/engine/script.ts";
import { isPlaying } from "../src/engine/world.ts";
import { pitsFormat } from "../src/formats/pits/format.ts";
import { readLevels } from "../src/formats/read-levels.ts";
import { pitsGame } from "../src/games/pits.ts";
import { pitsLossCheck } from "../src/solver/pits/lost.ts";
import { pitsSolver } from "../src/solver/pits/solver.ts";
import { detail, median, report } from "./report.ts";
import { reportPeakMemory, useProcessorClock } from "./solving.ts";

const SECONDS = 10;
const PUBLIC_FOLDER = "../shared/levels/sokoban";
const PACKS = [
  { title: "Built-in pits", path: "levels/pits.txt", target: 26 },
  { title: "Microban", path: `${PUBLIC_FOLDER}/microban.xsb`, target: 152 },
  { title: "SokEvo", path: `${PUBLIC_FOLDER}/SokEvo.sok`, target: 100 },
  { title: "Sasquatch", path: `${PUBLIC_FOLDER}/sasquatch.xsb`, target: 25 },
] as const;

/** The seconds that it took, shortening included, or undefined. Every win is replayed under the check for lost positions. */
function timeWin(level: PitsLevel): number | undefined {
  const world = pitsGame.createWorld(level, defaultStart(pitsGame));
  const began = performance.now();
  const moves = pitsSolver.solve(level, world, { seconds: SECONDS });
  const seconds = (performance.now() - began) / 1000;
  if (!moves) return undefined;
  const isLost = pitsLossCheck(level);
  playMoves(pitsGame, world, moves, () => {
    if (isLost(world)) throw new Error(`A position on the way to winning "${level.name}" is called lost.`);
  });
  if (isPlaying(world)) throw new Error(`The solver's moves do not win "${level.name}".`);
  return seconds;
}

export function benchPitsSolver(): void {
  console.log(`Solving pits and Sokoban boards, at ${SECONDS} s of processor time a level`);
  useProcessorClock();
  for (const { title, path, target } of PACKS) {
    if (!existsSync(path)) {
      console.log(`  ${title}: skipped, because there is no ${path}`);
      continue;
    }
    const results = readLevels(pitsFormat, readFileSync(path)).entries.map(({ level }) => timeWin(level));
    const times = results.filter((seconds) => seconds !== undefined);
    const missed = results.flatMap((seconds, index) => (seconds === undefined ? [index + 1] : []));
    report(title, `${times.length} of ${results.length}`, `${target}`, times.length >= target);
    if (times.length > 0) detail(`median ${median(times).toFixed(2)} s, slowest ${Math.max(...times).toFixed(2)} s`);
    if (missed.length > 0) detail(`no win found for ${missed.join(", ")}`);
  }
  reportPeakMemory();
}
