/** The next few moves of a route, for the player to make himself. */
import { Action, isDirection, type Level, type Point, type Start } from "../engine/game.ts";
import { type Move, totalTicks } from "../engine/script.ts";
import { Timeline } from "../engine/timeline.ts";
import { isPlaying } from "../engine/world.ts";

const MOVES_SHOWN = 4;
/** A further move is left out once the hint is this long. */
const ENOUGH_SECONDS = 4;
/** A shorter wait is only a pause between two keys. */
const REAL_WAIT_SECONDS = 0.6;

export interface HintStep {
  readonly action: number;
  /** Where the player is before it, and after each tick of it and of any fall that follows. */
  readonly path: readonly Point[];
  /** For a wait. */
  readonly seconds: number;
}

export interface Hint {
  readonly steps: readonly HintStep[];
  /** What a puzzle's hint leads up to. */
  readonly words?: string;
  /** Whether its route stops short of a win, at a riddle. */
  readonly meetsRiddle?: boolean;
  /** Whether it can be seen without standing back from the board. */
  readonly isNear?: boolean;
  /** Whether it comes from a route that needs exact timing. */
  readonly isTight: boolean;
  /** It is shown while the timeline is between these. */
  readonly from: number;
  readonly until: number;
  /** Where the player's first move is due. It is later than `from` if the hint opens with a wait. */
  readonly dueAt: number;
}

export interface Hinted {
  readonly run: { readonly level: Level };
  readonly start: Start;
  readonly timeline: Timeline;
}

/** A copy of the present to play forward from. It has no past. */
export function lookAhead({ run, start, timeline }: Hinted): Timeline {
  const ahead = new Timeline(timeline.game, run.level, start);
  ahead.world.bytes.set(timeline.world.bytes);
  return ahead;
}

/** What is left of a route, if the player is exactly where it would be by now: at its start, say, or after a rewind. */
export function restOfRoute({ run, start, timeline }: Hinted, route: readonly Move[]): Move[] | undefined {
  const along = new Timeline(timeline.game, run.level, start, route);
  along.seek(timeline.position);
  return along.world.bytes.every((byte, at) => byte === timeline.world.bytes[at]) ? along.movesAhead() : undefined;
}

export function hintFrom(attempt: Hinted, route: readonly Move[], isTight: boolean): Hint {
  const ahead = lookAhead(attempt);
  const { game } = ahead;
  const observe = game.observer(ahead.world);
  const steps: { action: number; path: Point[]; seconds: number }[] = [];
  for (const { action, ticks } of route) {
    const isEnough = steps.length >= MOVES_SHOWN || ahead.position >= ENOUGH_SECONDS * game.ticksPerSecond;
    if (
      !isPlaying(ahead.world) ||
      (isEnough && action !== Action.Wait && steps.some((step) => step.action !== Action.Wait))
    )
      break;
    const path = [observe().player];
    let stillTicks = 0;
    for (let tick = 0; tick < ticks && ahead.play(action); tick++) {
      const { player } = observe();
      if (player.x === path.at(-1)?.x && player.y === path.at(-1)?.y) stillTicks++;
      else path.push(player);
    }
    const [last, seconds] = [steps.at(-1), stillTicks / game.ticksPerSecond];
    const goesOn = last && (action === Action.Wait || (action === last.action && isDirection(action)));
    if (goesOn) last.path.push(...path.slice(1));
    if (action === Action.Wait ? seconds >= REAL_WAIT_SECONDS && !isEnough : !goesOn) {
      steps.push({ action, path: goesOn ? path.slice(-1) : path, seconds });
    }
  }
  const firstMove = route.findIndex(({ action }) => action !== Action.Wait);
  const opening = steps[0]?.action === Action.Wait ? totalTicks(firstMove < 0 ? route : route.slice(0, firstMove)) : 0;
  const from = attempt.timeline.position;
  // A person is slower than the route, so it stays for twice as long as it takes.
  return { steps, isTight, from, until: from + 2 * ahead.position, dueAt: from + opening };
}
