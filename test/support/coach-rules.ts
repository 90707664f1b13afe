import type { RunnerWorld } from "../../src/components/runner.ts";
import type { Point } from "../../src/engine/game.ts";
import { parseScript, playMoves } from "../../src/engine/script.ts";
import { STATUS_NAMES, statusOf } from "../../src/engine/world.ts";
import { type RunnerReport, runnerGame } from "../../src/games/runner.ts";

const DIRECTIONS = ["left", "right", "up", "down"];
/** Positions are seventy-seconds, which do not subtract exactly. */
const ROUNDING = 1e-9;

function hurriedKeys(script: string): string[] {
  const faults: string[] = [];
  let direction: string | undefined;
  let waited = 0;
  for (const word of script.split(/\s+/).filter(Boolean)) {
    const [key, ticks = "1"] = word.split(":");
    if (key === "wait") {
      waited += Number(ticks);
      continue;
    }
    const isStillHeld = key === direction && waited === 0;
    if (direction && !isStillHeld && waited < 12) faults.push(`${key} comes ${waited} ticks after ${direction}`);
    direction = DIRECTIONS.includes(key) ? key : undefined;
    waited = 0;
  }
  return faults;
}

/** Read strictly: a guard is in a row or column if any part of him is, and exactly 1.25 tiles is too near. */
function isTooNear(player: Point, guard: RunnerReport["guards"][number]): boolean {
  const across = Math.abs(guard.x - player.x);
  const down = Math.abs(guard.y - player.y);
  const isNearAlong = (along: number, aside: number): boolean => aside < 1 - ROUNDING && along < 1.25 + ROUNDING;
  return !guard.trapped && (isNearAlong(across, down) || isNearAlong(down, across));
}

/**
 * Plays a script in a world and judges it as a coach's route, from its words and what `play --trace` would print.
 * It shares no code with the solver. `nearTicks` count from 1 at the script's start.
 */
export function judgeRoute(world: RunnerWorld, script: string) {
  const observe = runnerGame.observer(world);
  const nearTicks: number[] = [];
  let tick = 0;
  playMoves(runnerGame, world, parseScript(runnerGame, script), () => {
    const { player, guards } = observe() as RunnerReport;
    tick++;
    if (guards.some((guard) => isTooNear(player, guard))) nearTicks.push(tick);
  });
  return { status: STATUS_NAMES[statusOf(world)], hurried: hurriedKeys(script), nearTicks };
}

export const FAULTLESS = { status: "won", hurried: [], nearTicks: [] };

export function isCoachRoute(world: RunnerWorld, script: string): boolean {
  const { status, hurried, nearTicks } = judgeRoute(world, script);
  return status === "won" && hurried.length + nearTicks.length === 0;
}
