/** Changes to a game's bindings. Each gives the commands that changed, and a word for the player if he needs one. */
import { type Bindings, canBind, commandsByCode, isPadCode } from "./bindings.ts";
import { keyName } from "./key-names.ts";

export interface Rebinding {
  readonly changes: Record<string, string[]>;
  readonly note?: string;
}

const spoken = (command: string): string => `"${command.replaceAll("-", " ")}"`;
const noun = (code: string): string => (isPadCode(code) ? "gamepad button" : "key");
const without = (codes: readonly string[], code: string): string[] => codes.filter((other) => other !== code);

const firstLike = (codes: readonly string[], code: string): string | undefined =>
  codes.find((other) => isPadCode(other) === isPadCode(code) && other !== "Escape");

/** Every device keeps a way to the menu. */
export const canUnbind = (bindings: Bindings, command: string, code: string): boolean =>
  command !== "pause" ||
  (isPadCode(code) ? firstLike(without(bindings.pause, code), code) !== undefined : code !== "Escape");

export function unbind(bindings: Bindings, command: string, code: string): Rebinding {
  if (!canUnbind(bindings, command, code)) return { changes: {}, note: `${keyName(code)} is needed to pause.` };
  const left = without(bindings[command], code);
  const hasAnother = left.some((other) => isPadCode(other) === isPadCode(code));
  return {
    changes: { [command]: left },
    note: hasAnother ? undefined : `Now ${spoken(command)} has no ${noun(code)}.`,
  };
}

/** Makes `code` a command's first key. A command that so loses its last is given one in exchange, if there is one. */
export function rebind(bindings: Bindings, command: string, code: string): Rebinding {
  if (!canBind(code)) return { changes: {}, note: "That key belongs to the system. Choose another." };
  const own = without(bindings[command], code);
  const loser = commandsByCode(bindings).get(code);
  if (loser === undefined || loser === command) return { changes: { [command]: [code, ...own] } };

  const loss = unbind(bindings, loser, code);
  const spare = loss.note && code !== "Escape" && firstLike(own, code);
  if (spare) {
    return {
      changes: { [command]: [code, ...without(own, spare)], [loser]: [spare, ...without(bindings[loser], code)] },
      note: `Swapped: ${spoken(loser)} is now ${keyName(spare)}.`,
    };
  }
  if (!loss.changes[loser]) return loss;
  return {
    changes: { ...loss.changes, [command]: [code, ...own] },
    note: loss.note ?? `${keyName(code)} is taken from ${spoken(loser)}.`,
  };
}
