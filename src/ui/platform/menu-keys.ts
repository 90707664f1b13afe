/** Lets the direction keys and a gamepad work every menu. */

import { useLayoutEffect } from "preact/hooks";
import { commandsByCode, directionKeys } from "../../input/bindings.ts";
import { isTyping } from "../../input/keyboard.ts";
import { listenToPads } from "../../input/pad-presses.ts";
import { keysOf } from "../saved.ts";
import { guardAgainstStrayInput, isStrayPress } from "./stray-input.ts";

const ALWAYS = commandsByCode({ ...directionKeys(), confirm: ["PadA"], back: ["Escape", "PadB", "PadStart"] });
/** The page has uses of its own for these, whatever they do in a game. */
const PAGE_KEYS = /^(Enter|NumpadEnter|Space|Shift|Control)/;

let game: Parameters<typeof keysOf>[0] | undefined;

/** Menus also obey the keys that steer and pause a game: the one whose screen was shown last. */
export function useMenuKeysOf(app: typeof game): void {
  useLayoutEffect(() => {
    game = app ?? game;
  }, [app]);
}

function menuCommandFor(code: string): string | undefined {
  if (!game || ALWAYS.has(code) || PAGE_KEYS.test(code)) return ALWAYS.get(code);
  const { left, right, up, down, pause } = keysOf(game);
  return commandsByCode({ left, right, up, down, back: pause }).get(code);
}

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
  const command = menuCommandFor(code);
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
  /^(Enter|NumpadEnter|Space)$/.test(code) || (menuCommandFor(code) ?? "back") !== "back";

/** Call it before anything else listens to keys, so that stray ones reach nothing. */
export function startMenuKeys(): void {
  guardAgainstStrayInput(worksMenus);
  let pressedInMenu: string | undefined;
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) && event.code !== "Escape") return;
    // A key still held from the game must not work the menu that has just opened, and Back never repeats.
    const command = menuCommandFor(event.code);
    const ignored = event.repeat && command !== undefined && (command === "back" || event.code !== pressedInMenu);
    if (!event.repeat) pressedInMenu = event.code;
    if (ignored || obey(event.code)) event.preventDefault();
  });
  addEventListener("keyup", () => {
    pressedInMenu = undefined;
  });
  listenToPads((code, down) => down && (isStrayPress(code, worksMenus(code)) || obey(code)));
}
