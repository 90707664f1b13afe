import type { Command, Option } from "./command.ts";

const optionLabel = (name: string, { value }: Option): string => (value ? `--${name} ${value}` : `--${name}`);

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`).join("\n");
}

function usage({ name, takesFile, options }: Command): string {
  const labels = Object.entries(options).map(([key, option]) =>
    option.required ? optionLabel(key, option) : `[${optionLabel(key, option)}]`,
  );
  return ["gold-runner", name, ...(takesFile ? ["[FILE]"] : []), ...labels].join(" ");
}

export function commandHelp(command: Command): string {
  const options = Object.entries(command.options).map(
    ([name, option]) => [optionLabel(name, option), option.help] as const,
  );
  const file = command.takesFile ? [["FILE", "a level file (default: the built-in levels)"] as const] : [];
  const sections = [`Usage: ${usage(command)}`, command.summary, columns([...file, ...options]), command.notes];
  return sections.filter(Boolean).join("\n\n");
}

export function generalHelp(commands: readonly Command[]): string {
  return [
    `Usage:\n${commands.map((command) => `  ${usage(command)}`).join("\n")}`,
    columns(commands.map(({ name, summary }) => [name, summary])),
    `With no command it runs ${commands[0].name}. Every command has --help, and --version prints the version.`,
    "Exit status: 0 for success, 1 if a level has an error or is left unsolved, 2 for a wrong call or an unreadable file.",
  ].join("\n\n");
}
