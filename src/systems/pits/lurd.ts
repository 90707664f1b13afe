/** Moves as Sokoban programs write them. */
import { InputError } from "../../engine/input-error.ts";
import { expandRuns } from "../../engine/run-lengths.ts";

/** The letter for each common action in a LURD string. Waiting has none. */
export const LURD = " lrud";

/** Lists of solutions number their lines. A count is never followed by a space. */
const LEVEL_NUMBER = /^\s*(level\s*)?\d+(?:[.:]\s*|[ \t]+)/i;

/**
 * One small letter for each step, from LURD in either case, wrapped over lines, and with counts and groups such as
 * `2(ud)3R`. The `*` of a saved game is passed over. Undefined if this is not LURD; throws an `InputError` if it is
 * faulty or has more than `maxSteps`.
 */
export function spellLurd(text: string, maxSteps: number): string | undefined {
  const coded = text.replace(LEVEL_NUMBER, "").replace(/[\s*]/g, "").toLowerCase();
  if (/[^lurd\d()]/.test(coded) || !/[lurd]/.test(coded)) return undefined;
  if (/\d(\)|$)/.test(coded)) throw new InputError("A count goes before its move or group, as in 3r or 2(ud).");
  // Brackets that pair up hold nothing once the moves are taken out.
  if (expandRuns(coded.replace(/[^()]/g, ""), 0) !== "")
    throw new InputError("A bracket in these moves has no partner.");
  const steps = /[\d()]/.test(coded) ? expandRuns(coded, maxSteps) : coded;
  if (steps === undefined || steps.length > maxSteps) {
    throw new InputError(`A script can last ${maxSteps} ticks at most.`);
  }
  return steps;
}
