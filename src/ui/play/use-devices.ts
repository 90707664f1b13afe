/** Connects a game to the keyboard, gamepads, the speaker and the screen's sleep. */

import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { commandsByCode, type PressTarget } from "../../input/bindings.ts";
import { leaningTo } from "../../input/controls.ts";
import { leanIn, listenToPads } from "../../input/gamepad.ts";
import { listenToKeys } from "../../input/keyboard.ts";
import type { Session } from "../../play/session.ts";
import type { AppGame } from "../app-game.ts";
import { keepScreenOn } from "../platform/device.ts";
import { topDialog } from "../platform/menu-keys.ts";
import { keysOf, settings } from "../saved.ts";
import { useTune } from "./use-tune.ts";

/** Keys that must keep their meaning even while "any key" is awaited. */
const RESERVED = /^(Tab|F\d+|Alt|Meta|Shift|Control)/;
const ACTIVATES = /^(Enter|NumpadEnter|Space)$/;

export function useDevices(
  app: AppGame,
  session: Session,
  target: PressTarget,
  overrides: Readonly<Record<string, string>> | undefined,
  inView: boolean,
): void {
  const { running } = session.attempt;
  const { keys } = settings();

  const commands = useMemo(() => commandsByCode(keysOf(app)), [app, keys]);
  useLayoutEffect(() => {
    if (!inView) return;
    const commandFor = (code: string): string | undefined => {
      if (topDialog()) return undefined;
      // A button that was reached with Tab keeps the keys that press it.
      if (ACTIVATES.test(code) && document.activeElement?.matches("button:focus-visible")) return undefined;
      const { phase } = session.attempt;
      const bound = overrides?.[code] ?? commands.get(code);
      const retry = app.rules.takeBack === "undo" ? "undo" : "restart";
      if (phase === "ended" && (ACTIVATES.test(code) || code === "PadA")) return retry;
      return bound ?? (phase === "card" && !RESERVED.test(code) ? "begin" : undefined);
    };
    const stopKeys = listenToKeys({
      commandFor,
      press: (source, command) => target.press(source, command),
      release: (source) => target.release(source),
    });
    const stopPads = listenToPads((code, down) => {
      const lean = commands.get(leanIn(code) ?? "");
      const command = leanIn(code) ? lean && leaningTo(lean) : commandFor(code);
      if (!down) target.release(code);
      else if (command) target.press(code, command);
      return !topDialog() || command !== undefined;
    });
    return () => {
      stopKeys();
      stopPads();
    };
  }, [target, commands, overrides, inView]);

  useEffect(() => (running ? keepScreenOn() : undefined), [running]);
  useTune(app, session.attempt);
}
