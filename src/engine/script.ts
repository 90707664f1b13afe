import { advance, type Game, type Level, MAX_REPLY_LENGTH } from "./game.ts";
import { InputError } from "./input-error.ts";
import { isPlaying, type World } from "./world.ts";

/** One action, held for some ticks. */
export interface Move {
  readonly action: number;
  readonly ticks: number;
  readonly reply?: string;
}

/** Over four hours at 60 a second. It bounds the work that a script from a link or a backup can ask for. */
export const MAX_SCRIPT_TICKS = 1_000_000;

export const totalTicks = (moves: readonly Move[]): number => moves.reduce((sum, move) => sum + move.ticks, 0);

function parseReply(word: string, encoded: string): string {
  let reply: string;
  try {
    reply = decodeURIComponent(encoded);
  } catch {
    throw new InputError(`The text in "${word}" is not properly percent-encoded; write % as %25.`);
  }
  if (reply.length > MAX_REPLY_LENGTH) throw new InputError(`A reply can be ${MAX_REPLY_LENGTH} characters at most.`);
  return reply;
}

function parseWord(game: Game, word: string): Move {
  const [, name, separator, rest] = /^([^:=]*)([:=]?)(.*)$/s.exec(word) as RegExpExecArray;
  const action = game.actions.indexOf(name);
  if (action < 0) throw new InputError(`"${word}" is not a move; the actions are ${game.actions.join(", ")}.`);
  if (action === game.replyAction) {
    if (separator !== "=") throw new InputError(`"${word}" needs its text, as in ${name}=YES.`);
    return { action, ticks: 1, reply: parseReply(word, rest) };
  }
  if (separator === "") return { action, ticks: 1 };
  if (separator !== ":" || !/^\d+$/.test(rest)) {
    throw new InputError(`"${word}" needs a whole number of ticks, as in ${name}:12.`);
  }
  return { action, ticks: Number(rest) };
}

/** Reads a script such as `right:48 dig-right wait:30`. Throws an `InputError` that names a wrong word. */
export function parseScript(game: Game, script: string, maxTicks = MAX_SCRIPT_TICKS): Move[] {
  const words = (game.expandShorthand?.(script) ?? script).split(/\s+/).filter((word) => word !== "");
  const moves = words.map((word) => parseWord(game, word)).filter((move) => move.ticks > 0);
  if (totalTicks(moves) > maxTicks) throw new InputError(`A script can last ${maxTicks} ticks at most.`);
  return moves;
}

/** Like `parseScript`, for a script that nobody typed, and so nobody can mend. */
export function movesIn(game: Game, script: string, maxTicks?: number): Move[] | undefined {
  try {
    return parseScript(game, script, maxTicks);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Adds to a list of moves, joining a repeat to the move before it. */
export function appendMove(moves: Move[], move: Move): void {
  const last = moves.at(-1);
  if (last?.action === move.action && move.reply === undefined) {
    moves[moves.length - 1] = { action: move.action, ticks: last.ticks + move.ticks };
  } else {
    moves.push(move);
  }
}

// Half of a surrogate pair cannot be percent-encoded.
const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, "\ufffd");

export function formatScript(game: Game, moves: readonly Move[]): string {
  const words = moves.map(({ action, ticks, reply = "" }) => {
    const name = game.actions[action];
    if (action === game.replyAction) return `${name}=${encodeURIComponent(wellFormed(reply))}`;
    return ticks === 1 ? name : `${name}:${ticks}`;
  });
  return words.join(" ");
}

/** Plays moves until they run out or the level ends. */
export function playMoves<W extends World>(
  game: Game<Level, W>,
  world: W,
  moves: readonly Move[],
  afterTick?: () => void,
): void {
  for (const { action, ticks, reply } of moves) {
    for (let tick = 0; tick < ticks && isPlaying(world); tick++) {
      advance(game, world, action, reply);
      afterTick?.();
    }
  }
}
