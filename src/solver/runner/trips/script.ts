import { CELL_STEP, NOWHERE, ROW, RunnerAction } from "../../../components/runner.ts";
import type { Move } from "../../../engine/script.ts";
import type { Waypoint } from "./sketch.ts";

/** A plan as steps. They do all that it says if no guard is in the way, or needed. */
export const stepsAlong = (waypoints: readonly Waypoint[]): Move[] =>
  waypoints.slice(1).map(({ cell, dug, time }, index) => {
    const from = waypoints[index];
    const side = dug - ROW < cell ? RunnerAction.DigLeft : RunnerAction.DigRight;
    const action = dug === NOWHERE ? CELL_STEP.indexOf(cell - from.cell) : side;
    return { action, ticks: time - from.time };
  });
