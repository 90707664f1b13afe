/** Finds the solutions and saved games after a board, and replays them. */
import type { PitsLevel } from "../../components/pits.ts";
import { defaultStart } from "../../engine/game.ts";
import { InputError } from "../../engine/input-error.ts";
import { MAX_SCRIPT_TICKS } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import { pitsGame } from "../../games/pits.ts";
import { LURD, spellLurd } from "../../systems/pits/lurd.ts";
import { movePlayer } from "../../systems/pits/movement.ts";
import { checkWin } from "../../systems/pits/winning.ts";
import type { Problem } from "../level-format.ts";
import { note, type Span } from "./reading.ts";
import { MOVES, MOVES_HEADING, withoutComment } from "./sokoban-titles.ts";

/** The steps that may still be replayed for a file, so that repeat counts cannot ask for hours of work. */
export interface Allowance {
  steps: number;
}

export const allowanceFor = (lines: readonly string[]): Allowance => ({
  steps: lines.reduce((sum, line) => sum + 2 * line.length, MAX_SCRIPT_TICKS),
});

const STEPS_TO_SET_UP = 100;
const SPENT = "This file's solutions are too long to replay them all.";

/** Square and curly brackets belong to games played backwards or by several players. */
const looksLikeMoves = (line: string): boolean => /^[lurd\d\s()*[\]{}]+$/i.test(line) && /[lurd)]/i.test(line);

/** Fewer letters than this could be a title, such as `Dull` or `R2`. */
const SURELY_MOVES = /(?:[lurd][^lurd]*){8}/i;

/** Gives a solution's length if it wins the level, or else why it does not. */
function refereeOf(level: PitsLevel, allowance: Allowance): (script: string) => number | string {
  const world = pitsGame.createWorld(level, defaultStart(pitsGame));
  const start = world.bytes.slice();
  return (script) => {
    allowance.steps -= STEPS_TO_SET_UP;
    if (allowance.steps < 0) return SPENT;
    let steps: string | undefined;
    try {
      steps = spellLurd(script, MAX_SCRIPT_TICKS);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.message;
    }
    if (steps === undefined) return "It has something other than l, u, r, d, counts and brackets.";
    allowance.steps -= steps.length;
    if (allowance.steps < 0) return SPENT;
    world.bytes.set(start);
    // Nothing else in a turn acts on a Sokoban board, and the other systems each look at every square.
    for (const letter of steps) movePlayer(world, LURD.indexOf(letter));
    checkWin(world);
    return isPlaying(world) ? "It does not win this board." : steps.length;
  };
}

interface Taken {
  /** The gap's lines, with `MOVES` in place of each run of them. */
  readonly text: string[];
  /** The shortest that wins. */
  readonly solution?: string;
  readonly problems: Problem[];
}

/** `level` is that of the board before the gap, if there is one and it could be read. */
export function takeSolutions(gap: readonly Span[], level: PitsLevel | undefined, allowance: Allowance): Taken {
  const lines = gap.map(({ text }) => withoutComment(text));
  const text: string[] = [];
  const problems: Problem[] = [];
  let referee: ReturnType<typeof refereeOf> | undefined;
  let best: { script: string; length: number } | undefined;
  for (let at = 0, end = 1; at < lines.length; at = end++) {
    const beside = MOVES_HEADING.test(lines[at]) ? lines[at].slice(lines[at].lastIndexOf(":") + 1) : "";
    const isBeside = looksLikeMoves(beside);
    const heading = isBeside ? lines[at] : text.at(-1) !== MOVES && MOVES_HEADING.test(lines[at - 1]) && lines[at - 1];
    // Under a heading, even a line with a slip in it is meant as moves.
    if (!isBeside && !looksLikeMoves(lines[at]) && !(heading && /^[lurd\d(]{2}[^\s:]*$/i.test(lines[at]))) {
      text.push(gap[at].text);
      continue;
    }
    while (looksLikeMoves(lines[end] ?? "")) end++;
    const script = [isBeside ? beside : lines[at], ...lines.slice(at + 1, end)].join("\n");
    referee ??= level && refereeOf(level, allowance);
    const verdict = referee?.(script);
    if (typeof verdict === "number") {
      if (!best || verdict < best.length) best = { script, length: verdict };
    } else if (!heading && !SURELY_MOVES.test(script)) {
      text.push(...gap.slice(at, end).map((span) => span.text));
      continue;
    } else if (verdict && (heading ? /solution/i.test(heading) : !/[*[]/.test(script))) {
      // A saved game is not expected to win.
      const message = `This solution was not kept. ${verdict}`;
      note(problems, { severity: "warning", code: "bad-solution", message, line: gap[at].line, column: 1 });
    }
    text.push(MOVES);
  }
  return { text, solution: best?.script, problems };
}
