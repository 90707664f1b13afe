import { parseArgs } from "node:util";
import { InputError } from "../engine/input-error.ts";
import type { Arguments, Command } from "./command.ts";

/** A command line split up, before it is checked against one command. */
export interface Words {
  readonly positionals: readonly string[];
  readonly options: readonly { name: string; rawName: string; value?: string; inlineValue?: boolean }[];
}

/** Parses leniently, since Node's own complaints run to several sentences. */
export function splitWords(argv: readonly string[], commands: readonly Command[]): Words {
  const withValues = commands.flatMap(({ options }) => Object.keys(options).filter((name) => options[name].value));
  const options = Object.fromEntries(withValues.map((name) => [name, { type: "string" as const }]));
  const { positionals, tokens } = parseArgs({ args: [...argv], options, strict: false, tokens: true });
  return { positionals, options: tokens.filter((token) => token.kind === "option") };
}

/** Checks the words after a command's name. */
export function argumentsFor(command: Command, words: Words): Arguments {
  const seeHelp = `see gold-runner ${command.name} --help`;
  const options = new Map<string, string>();
  for (const { name, rawName, value, inlineValue } of words.options) {
    if (!Object.hasOwn(command.options, name)) {
      throw new InputError(`${rawName} is not an option of ${command.name}; ${seeHelp}.`);
    }
    const wanted = command.options[name].value;
    const hasValue = value !== undefined && (inlineValue || !value.startsWith("--"));
    if (wanted && !hasValue) throw new InputError(`${rawName} needs a value, as in ${rawName} ${wanted}.`);
    if (!wanted && hasValue) throw new InputError(`${rawName} takes no value.`);
    options.set(name, value ?? "");
  }
  const files = words.positionals.slice(1);
  const extra = files.at(command.takesFile ? 1 : 0);
  if (extra !== undefined) {
    const limit = command.takesFile ? "one file" : "no file";
    throw new InputError(`"${extra}" is extra: ${command.name} takes ${limit}, and a value with spaces needs quotes.`);
  }
  for (const [name, { required, value }] of Object.entries(command.options)) {
    if (required && !options.has(name)) throw new InputError(`--${name} ${value} is needed; ${seeHelp}.`);
  }
  return { file: files[0], options };
}
