/** Lets the direction keys and a gamepad work every menu. */
import { commandsByCode, directionKeys } from "../../input/bindings.ts";
import { listenToPads } from "../../input/gamepad.ts";
import { isTyping } from "../../input/keyboard.ts";
import { guardAgainstStrayInput, isStrayPress } from "./stray-input.ts";

const MENU_COMMANDS = commandsByCode({
  ...directionKeys({
    left: ["Numpad4", "Digit4", "KeyA"],
    right: ["Numpad6", "Digit6", "KeyD"],
    up: ["Numpad8", "Digit8", "KeyW"],
    down: ["Numpad2", "Digit2", "KeyS"],
  }),
  confirm: ["PadA"],
  back: ["Escape", "KeyP", "PadB", "PadStart"],
});

const FOCUSABLE = "a[href], button:not(:disabled), input, textarea, select, summary, [role=application]";
const SCROLL_PIXELS = 120;

export const topDialog = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>("dialog[open]")].find((dialog, index, all) =>
    dialog.contains(document.activeElement) ? !dialog.querySelector("dialog[open]") : index === all.length - 1,
  );

/** The nearest control above or below, preferring one in the same column. */
function nextInColumn(from: Element, controls: HTMLElement[], sign: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const distanceTo = (control: HTMLElement): number => {
    const there = control.getBoundingClientRect();
    const gap = sign > 0 ? there.top - here.bottom : here.top - there.bottom;
    return gap < -4 ? Number.NaN : gap + Math.abs(there.left - here.left) / 16;
  };
  const ahead = controls.filter((control) => !Number.isNaN(distanceTo(control)));
  return ahead.sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

function moveFocus(scope: HTMLElement, command: string): void {
  const controls = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.tabIndex >= 0 && control.getClientRects().length > 0,
  );
  const focused = document.activeElement as HTMLElement;
  const index = controls.indexOf(focused);
  const sign = command === "left" || command === "up" ? -1 : 1;
  if (index < 0) controls[0]?.focus();
  else if (command === "up" || command === "down") {
    const next = nextInColumn(focused, controls, sign);
    if (next) next.focus();
    else (scope.querySelector(".page-body") ?? scope).scrollBy(0, sign * SCROLL_PIXELS);
  } else if (focused instanceof HTMLInputElement && focused.type === "range") {
    focused.valueAsNumber += sign * Number(focused.dataset.stride ?? 1);
    focused.dispatchEvent(new Event("input"));
  } else controls.at((index + sign) % controls.length)?.focus();
}

/** Returns whether the key meant something. A control takes a command for itself by cancelling `menucommand`. */
function obey(code: string): boolean {
  const command = MENU_COMMANDS.get(code);
  if (command === undefined) return false;
  const focused = (document.activeElement ?? document.body) as HTMLElement;
  const offer = new CustomEvent("menucommand", { detail: command, bubbles: true, cancelable: true });
  if (!focused.dispatchEvent(offer)) return true;
  const dialog = topDialog();
  if (command === "confirm") focused.click();
  else if (command !== "back") moveFocus(dialog ?? document.body, command);
  else if (dialog) dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
  else document.querySelector<HTMLElement>("[data-back]")?.click();
  return true;
}

const worksMenus = (code: string): boolean =>
  /^(Enter|NumpadEnter|Space)$/.test(code) || (MENU_COMMANDS.get(code) ?? "back") !== "back";

/** Call it before anything else listens to keys, so that stray ones reach nothing. */
export function startMenuKeys(): void {
  guardAgainstStrayInput(worksMenus);
  let pressedInMenu: string | undefined;
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) && event.code !== "Escape") return;
    // A key still held from the game must not work the menu that has just opened, and Back never repeats.
    const command = MENU_COMMANDS.get(event.code);
    const ignored = event.repeat && command !== undefined && (command === "back" || event.code !== pressedInMenu);
    if (!event.repeat) pressedInMenu = event.code;
    if (ignored || obey(event.code)) event.preventDefault();
  });
  addEventListener("keyup", () => {
    pressedInMenu = undefined;
  });
  listenToPads((code, down) => down && (isStrayPress(code, worksMenus(code)) || obey(code)));
}
