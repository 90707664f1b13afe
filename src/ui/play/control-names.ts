/** Names controls in prompts. A view that calls these follows the device in use, the bindings and the layout. */
import { isPadCode } from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";
import type { AppGame } from "../app-game.ts";
import { commandName } from "../kit/text.ts";
import { deviceInUse } from "../platform/device-in-use.ts";
import { keysOf } from "../saved.ts";

type Controlled = Pick<AppGame, "id" | "input">;

const SCREEN_LABELS: Record<string, string> = {
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
};

const ANY_CONTROL = { keys: "Press any key", touch: "Tap to start", gamepad: "Press any button" };

const screenLabel = ({ input }: Controlled, command: string): string =>
  input.buttons.find((button) => button.command === command)?.label ?? SCREEN_LABELS[command] ?? commandName(command);

function boundName(app: Controlled, command: string): string | undefined {
  const device = deviceInUse.value;
  const code = keysOf(app)[command]?.find((candidate) => isPadCode(candidate) === (device === "gamepad"));
  return device === "touch" || code === undefined ? undefined : keyName(code);
}

/** Such as `Z`, `→` or `Pad A`. For touch, or where the device has nothing bound, it is the button on the screen. */
export const controlName = (app: Controlled, command: string): string =>
  boundName(app, command) ?? screenLabel(app, command);

/** A button's label, with the key that does the same. */
export function tooltip(app: Controlled, command: string, label = screenLabel(app, command)): string {
  const key = boundName(app, command);
  return key ? `${label} (${key})` : label;
}

export const anyControlPrompt = (): string => ANY_CONTROL[deviceInUse.value];
