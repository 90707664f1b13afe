import { DEFAULT_SEED } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { addDays, isDate } from "../maker/dates.ts";
import { makeLevel } from "../maker/maker.ts";
import { type Difficulty, dailyOrder, type Order } from "../maker/order.ts";
import { type Arguments, type Command, Exit, type Io, jsonLine, wholeNumber } from "./command.ts";

const DEFAULT_DIFFICULTY = 3;
const MAX_SEED = 0xffff_ffff;
const MAX_COUNT = 10_000;

interface Request {
  readonly order: Order;
  readonly date?: string;
}

function dailyRequests(first: string, count: number): Request[] {
  if (!isDate(first)) throw new InputError(`--date needs a day written as 2027-01-31, not "${first}".`);
  const dates = Array.from({ length: count }, (_, index) => addDays(first, index));
  if (!dates.every(isDate)) throw new InputError(`--count ${count} goes past the last date, which is 9999-12-31.`);
  return dates.map((date) => ({ order: dailyOrder(date), date }));
}

function chooseRequests(args: Arguments, io: Io): Request[] {
  const count = wholeNumber(args, "count", 1, MAX_COUNT) ?? 1;
  const seed = wholeNumber(args, "seed", 0, MAX_SEED);
  const difficulty = wholeNumber(args, "difficulty", 1, 5) as Difficulty | undefined;
  const date = args.options.get("date");
  if (date !== undefined) {
    if (seed !== undefined) throw new InputError("Give --seed or --date, but not both.");
    const requests = dailyRequests(date, count);
    if (difficulty) io.warn("--difficulty is ignored, because a date sets its own.");
    return requests;
  }
  const first = seed ?? DEFAULT_SEED;
  if (first + count - 1 > MAX_SEED)
    throw new InputError(`--count ${count} goes past the last seed, which is ${MAX_SEED}.`);
  return Array.from({ length: count }, (_, index) => ({
    order: { seed: first + index, difficulty: difficulty ?? DEFAULT_DIFFICULTY },
  }));
}

async function make(args: Arguments, io: Io): Promise<number> {
  for (const { order, date } of chooseRequests(args, io)) {
    const made = makeLevel(order);
    if (!(await io.print(args.options.has("json") ? jsonLine({ ...made, date }) : made.text))) break;
  }
  return Exit.Success;
}

export const makeCommand: Command = {
  name: "make",
  summary: "Makes new Gold Runner levels, each proven by a route that a person can copy.",
  takesFile: false,
  options: {
    seed: { value: "N", help: `which level to make, from 0 to ${MAX_SEED} (default: ${DEFAULT_SEED})` },
    date: { value: "YYYY-MM-DD", help: "make that day's daily level, which has its own seed and difficulty" },
    difficulty: { value: "1-5", help: `how hard it is (default: ${DEFAULT_DIFFICULTY})` },
    count: { value: "N", help: "make this many, from consecutive seeds or dates (default: 1)" },
    json: { help: "print a line of JSON for each level, with its route" },
  },
  notes: "The same arguments give the same levels on every machine. Without --json the output is a LEVELS.TXT.",
  run: make,
};
