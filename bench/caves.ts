import type { CaveLevel, CaveWorld } from "../src/components/cave.ts";
import { defaultStart } from "../src/engine/game.ts";
import { type Move, playMoves } from "../src/engine/script.ts";
import { Status, statusOf } from "../src/engine/world.ts";
import { caveBuiltIn, deepCaves } from "../src/formats/cave/built-in.ts";
import { readCaves } from "../src/formats/cave/reader.ts";
import { caveGame } from "../src/games/cave.ts";
import { caveLossCheck } from "../src/solver/cave/lost.ts";
import { caveSolver } from "../src/solver/cave/solver.ts";
import { randomCave } from "../test/support/random-caves.ts";
import { detail, median } from "./report.ts";
import { reportPeakMemory, useProcessorClock } from "./solving.ts";

const SECONDS = 10;
/** The solver was tuned on seeds below 100. */
const HELD_OUT_SEEDS = Array.from({ length: 100 }, (_, index) => 1001 + index);

const checkMs: number[] = [];
/** The processor's clock is too coarse for one check. */
const wallClock = performance.now.bind(performance);

/** Plays a win, timing the lost-position check on the way. */
function replay(level: CaveLevel, world: CaveWorld, moves: readonly Move[]): void {
  const isLost = caveLossCheck(level);
  playMoves(caveGame, world, moves, () => {
    const began = wallClock();
    if (isLost(world)) throw new Error(`"${level.name}" is called lost on the way to a win.`);
    checkMs.push(wallClock() - began);
  });
  if (statusOf(world) !== Status.Won) throw new Error(`The solver's moves do not win "${level.name}".`);
}

function benchSet(title: string, levels: readonly CaveLevel[], seconds = SECONDS): void {
  const times: number[] = [];
  let impossible = 0;
  for (const level of levels) {
    const world = caveGame.createWorld(level, defaultStart(caveGame));
    const began = performance.now();
    const moves = caveSolver.solve(level, world, { seconds, onObstacle: () => impossible++ });
    if (!moves) continue;
    times.push((performance.now() - began) / 1000);
    replay(level, world, moves);
  }
  const undecided = levels.length - times.length - impossible;
  console.log(`  ${title}: ${times.length} won, ${impossible} proven impossible, ${undecided} undecided`);
  if (times.length === 0) return;
  detail(`a win takes a median of ${median(times).toFixed(2)} s, and at most ${Math.max(...times).toFixed(2)} s`);
}

/** A cave with each stick in turn changed to a nugget, which holds up the same rocks. */
function withOneStickFewer({ name, rows }: CaveLevel): CaveLevel[] {
  const map = rows.join("\n");
  return [...map.matchAll(/!/g)].map(({ index }) => ({
    name,
    rows: `${map.slice(0, index)}$${map.slice(index + 1)}`.split("\n"),
  }));
}

export function benchCaves(): void {
  console.log(`Solving caves, at ${SECONDS} s of processor time each`);
  useProcessorClock();
  const [first, deep] = [caveBuiltIn, deepCaves].map(({ text }) => readCaves(text).entries.map(({ level }) => level));
  benchSet("Built-in caves", [...first, ...deep]);
  benchSet("Deep caves with one stick fewer, at 3 s", deep.flatMap(withOneStickFewer), 3);
  benchSet(
    "Held-out random caves",
    HELD_OUT_SEEDS.map((seed) => randomCave(seed, 32)),
  );
  console.log(`  The lost-position check takes a median of ${median(checkMs).toFixed(2)} ms`);
  reportPeakMemory();
}
