import { InputError } from "../engine/input-error.ts";

/** All that a command touches besides files, so that tests can run it in their own process. */
export interface Io {
  /** Writes a line to standard output. Waits for a slow reader, and gives false once the reader has gone. */
  print(line: string): Promise<boolean>;
  /** Writes a line to standard error. */
  warn(line: string): void;
  /** Where the built app is. */
  readonly appFolder: string;
  /** Stops the server. */
  readonly signal?: AbortSignal;
}

export const Exit = { Success: 0, Failed: 1, WrongCall: 2 } as const;

export interface Option {
  /** What follows it in the help, such as `N`. An option without one is a flag. */
  readonly value?: string;
  readonly required?: boolean;
  readonly help: string;
}

export interface Arguments {
  readonly file?: string;
  /** By name without the dashes. A flag that was given is `""`. */
  readonly options: ReadonlyMap<string, string>;
}

export interface Command {
  readonly name: string;
  readonly summary: string;
  readonly takesFile: boolean;
  readonly options: Readonly<Record<string, Option>>;
  /** Ends the command's help. */
  readonly notes?: string;
  /** Gives the exit status. An `InputError` is printed as it is, and exits with `Exit.WrongCall`. */
  run(args: Arguments, io: Io): Promise<number>;
}

/** The value of an option that takes a whole number, if it was given. */
export function wholeNumber({ options }: Arguments, name: string, min: number, max: number): number | undefined {
  const text = options.get(name);
  if (text === undefined) return undefined;
  if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InputError(`--${name} needs a whole number from ${min} to ${max}, not "${text}".`);
}

const STEERING = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu;

/** Text from a file or an argument must not break a line or steer the terminal. */
export const oneLine = (text: string): string => text.replace(STEERING, " ");

/** JSON that is as safe to print: `JSON.stringify` leaves all but the first 32 control characters as they are. */
export function jsonLine(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(STEERING, (run) => run.replace(/./gs, escaped));
}
