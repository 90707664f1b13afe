/** Presses each turn and running dig of the recorded wins early or late, as a thumb does, and counts those that still work. */

import { NOWHERE, RunnerAction, type RunnerLevel, type RunnerWorld, Stance } from "../src/components/runner.ts";
import { Action, advance, defaultStart, isDirection } from "../src/engine/game.ts";
import { parseScript } from "../src/engine/script.ts";
import { isPlaying, Status, statusOf } from "../src/engine/world.ts";
import { runnerBuiltIn } from "../src/formats/runner/built-in.ts";
import { runnerFormat } from "../src/formats/runner/format.ts";
import { runnerGame } from "../src/games/runner.ts";
import { ForgivingSteering } from "../src/play/games/runner/forgiving.ts";
import { openingHere } from "../src/play/games/runner/openings.ts";
import { isSideways } from "../src/systems/runner/position.ts";
import { detail, report } from "./report.ts";

/** How long a player holds the new key before he would call it a miss. */
const PATIENCE_TICKS = 60;
/** How long before a turn the player's own keys take over from the recording. */
const RUN_UP_TICKS = 12;

export interface Recording {
  readonly level: RunnerLevel;
  /** An action a tick. */
  readonly actions: readonly number[];
}

/** A change of key in a recording, and what shows that it worked. */
interface Moment extends Recording {
  readonly tick: number;
  /** Ticks for which the old key had been held. */
  readonly heldFor: number;
  readonly kind: "turn" | "drop" | "dig";
  /** The first tile that he enters after a turn, or the brick that he digs. */
  readonly target: number;
}

export const RECORDINGS: readonly Recording[] = runnerFormat
  .read(runnerBuiltIn.text)
  .entries.map(({ level }, index) => ({
    level,
    actions: parseScript(runnerGame, runnerBuiltIn.wins[index].moves).flatMap(({ action, ticks }) =>
      Array(ticks).fill(action),
    ),
  }));

const isDig = (action: number): boolean => action === RunnerAction.DigLeft || action === RunnerAction.DigRight;

function momentsOf(recording: Recording): Moment[] {
  const { level, actions } = recording;
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const { Position, Motion, Digger } = world.components;
  const trace = actions.map((action) => {
    const cell = Position.cell[world.runner];
    const isRunning = Motion.stance[world.runner] === Stance.Footed && Motion.stillTicks[world.runner] === 0;
    const before = { cell, isRunning, isFirm: isDirection(action) && openingHere(world, action) === "firm" };
    advance(runnerGame, world, action);
    return { ...before, after: Position.cell[world.runner], brick: Digger.cell[world.runner] };
  });
  return actions.flatMap((action, tick): Moment | [] => {
    const old = actions[tick - 1];
    const { cell, isRunning, isFirm } = trace[tick];
    if (action === old || !isDirection(old) || !isRunning) return [];
    const heldFor = tick - 1 - actions.findLastIndex((other, at) => at < tick && other !== old);
    const soon = trace.slice(tick, tick + PATIENCE_TICKS);
    const brick = isDig(action) && soon.find((step) => step.brick !== NOWHERE)?.brick;
    if (brick) return { ...recording, tick, heldFor, kind: "dig", target: brick };
    const entered = soon.find(({ after }) => after !== cell)?.after;
    if (!isDirection(action) || isSideways(action) === isSideways(old) || !entered) return [];
    const kind = isFirm ? "turn" : "drop";
    return { ...recording, tick, heldFor, kind, target: entered };
  });
}

const worlds = new Map<RunnerLevel, { world: RunnerWorld; start: Uint8Array }>();

function freshWorld(level: RunnerLevel): RunnerWorld {
  const world = worlds.get(level)?.world ?? runnerGame.createWorld(level, defaultStart(runnerGame));
  const start = worlds.get(level)?.start ?? world.bytes.slice();
  worlds.set(level, { world, start });
  world.bytes.set(start);
  return world;
}

/** The old key is let go as the new one is pressed, which is the harder case, and the guards are live. */
function works({ level, actions, tick, heldFor, kind, target }: Moment, shift: number, forgiving: boolean): boolean {
  const world = freshWorld(level);
  const { Position, Digger } = world.components;
  const steering = forgiving ? new ForgivingSteering() : undefined;
  const [old, wanted] = [actions[tick - 1], actions[tick]];
  // A key cannot be pressed before the one that it follows.
  const pressedAt = tick + Math.max(shift, 1 - heldFor);
  const takeover = tick - Math.min(heldFor, RUN_UP_TICKS);
  for (let at = 0; at < pressedAt + PATIENCE_TICKS && isPlaying(world); at++) {
    const isReleased = kind === "dig" && at > pressedAt;
    const asked = at < pressedAt ? old : isReleased ? Action.Wait : wanted;
    const action = at < takeover ? actions[at] : (steering?.choose(world, asked, Action.Wait, Action.Wait) ?? asked);
    advance(runnerGame, world, action);
    if (at < pressedAt) continue;
    if (kind === "dig" && Digger.cell[world.runner] !== NOWHERE) return Digger.cell[world.runner] === target;
    if (kind !== "dig" && Position.cell[world.runner] === target) return true;
  }
  return false;
}

/** The share, in per cent, of a kind of moment that still works when it is shifted by some ticks. */
export function shareThatWorks(moments: readonly Moment[], shift: number, forgiving = true): number {
  return (100 * moments.filter((moment) => works(moment, shift, forgiving)).length) / moments.length;
}

export const momentsOfKind = (kind: Moment["kind"]): Moment[] =>
  RECORDINGS.flatMap(momentsOf).filter((moment) => moment.kind === kind);

function winsThroughSteering({ level, actions }: Recording): boolean {
  const [world, steering] = [freshWorld(level), new ForgivingSteering()];
  for (const action of actions) advance(runnerGame, world, steering.choose(world, action, Action.Wait, Action.Wait));
  return statusOf(world) === Status.Won;
}

export function benchTurns(): void {
  console.log("Turns and running digs of the recorded wins, pressed early or late");
  const percent = (share: number): string => `${share.toFixed(1)}%`;
  const [turns, others, digs] = (["turn", "drop", "dig"] as const).map(momentsOfKind);
  for (const [name, moments, shift, target] of [
    ["Turns, 150 ms early", turns, -9, 98],
    ["Turns, 150 ms late", turns, 9, 85],
    ["Digs, 50 ms late", digs, 3, 90],
  ] as const) {
    const share = shareThatWorks(moments, shift);
    report(name, percent(share), `${target}%`, share >= target);
    detail(`of ${moments.length}; ${percent(shareThatWorks(moments, shift, false))} with forgiving turns off`);
  }
  const [early, late] = [-9, 9].map((shift) => percent(shareThatWorks(others, shift)));
  detail(
    `${others.length} turns into a fall, off a rope or ladder, have no place to wait for: ${early} early, ${late} late`,
  );
  detail(
    `${RECORDINGS.filter(winsThroughSteering).length} of ${RECORDINGS.length} recordings still win when played as keys`,
  );
}
