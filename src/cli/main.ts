import { version } from "../../package.json";
import { InputError } from "../engine/input-error.ts";
import { argumentsFor, splitWords } from "./arguments.ts";
import { checkCommand } from "./check.ts";
import { type Command, Exit, type Io, oneLine } from "./command.ts";
import { commandHelp, generalHelp } from "./help.ts";
import { makeCommand } from "./make.ts";
import { playCommand } from "./play.ts";
import { serveCommand } from "./serve.ts";
import { solveCommand } from "./solve.ts";

/** The first is the default. */
const COMMANDS: readonly Command[] = [serveCommand, checkCommand, playCommand, solveCommand, makeCommand];

function commandNamed(name: string): Command {
  const command = COMMANDS.find((known) => known.name === name);
  if (command) return command;
  throw new InputError(`"${name}" is not a command; the commands are ${COMMANDS.map(({ name }) => name).join(", ")}.`);
}

async function dispatch(argv: readonly string[], io: Io): Promise<number> {
  const words = splitWords(argv[0] === "help" ? ["--help", ...argv.slice(1)] : argv, COMMANDS);
  const has = (...names: string[]): boolean => words.options.some(({ name }) => names.includes(name));
  const name = words.positionals.at(0);
  const command = name === undefined ? COMMANDS[0] : commandNamed(name);
  if (has("help", "h")) await io.print(name === undefined ? generalHelp(COMMANDS) : commandHelp(command));
  else if (has("version")) await io.print(version);
  else return command.run(argumentsFor(command, words), io);
  return Exit.Success;
}

/** Runs a command line and gives its exit status. Never throws. */
export async function main(argv: readonly string[], io: Io): Promise<number> {
  try {
    return await dispatch(argv, io);
  } catch (error) {
    io.warn(oneLine(error instanceof InputError ? error.message : `The command failed unexpectedly: ${error}`));
    return Exit.WrongCall;
  }
}
