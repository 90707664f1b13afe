/** Connects a game to the keyboard, gamepads, the speaker and the screen's sleep. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { commandsByCode, type PressTarget } from "../../input/bindings.ts";
import { leaningTo } from "../../input/controls.ts";
import { listenToKeys } from "../../input/keyboard.ts";
import { layout } from "../../input/layout.ts";
import { leanIn, listenToPads } from "../../input/pad-presses.ts";
import type { Session } from "../../play/session.ts";
import type { AppGame } from "../app-game.ts";
import { keepScreenOn } from "../platform/device.ts";
import { topDialog, useMenuKeysOf } from "../platform/menu-keys.ts";
import { keysOf } from "../saved.ts";
import { useTune } from "./use-tune.ts";

/** Keys that must keep their meaning even while "any key" is awaited. */
const RESERVED = /^(Tab|F\d+|Alt|Meta|Shift|Control)/;
const ACTIVATES = /^(Enter|NumpadEnter|Space)$/;
/** A and B both play and answer menus. For this long after a level has ended, a press was still meant for play. */
const LATE_PRESS_MS = 700;

export function useDevices(
  app: AppGame,
  session: Session,
  target: PressTarget,
  extraKeys: Readonly<Record<string, string>> | undefined,
  inView: boolean,
): void {
  const { running, phase } = session.attempt;
  useMenuKeysOf(app);

  const endedAt = useRef(Number.NEGATIVE_INFINITY);
  useLayoutEffect(() => {
    if (phase === "ended") endedAt.current = performance.now();
  }, [phase]);

  useLayoutEffect(() => {
    if (!inView) return;
    const boundTo = (code: string): string | undefined => commandsByCode(keysOf(app)).get(code);
    const commandFor = (code: string): string | undefined => {
      if (topDialog()) return undefined;
      // A button that was reached with Tab keeps the keys that press it.
      if (ACTIVATES.test(code) && document.activeElement?.matches("button:focus-visible")) return undefined;
      const { phase } = session.attempt;
      const bound = boundTo(code) ?? extraKeys?.[layout.value.get(code) ?? code];
      const retry = app.rules.takeBack === "undo" ? "undo" : "restart";
      if (phase === "ended" && (ACTIVATES.test(code) || code === "PadA")) return retry;
      return bound ?? (phase === "card" && !RESERVED.test(code) ? "begin" : undefined);
    };
    const stopKeys = listenToKeys({
      commandFor,
      canUndo: () => app.rules.takeBack === "undo" && !topDialog(),
      press: (source, command) => target.press(source, command),
      release: (source) => target.release(source),
    });
    const stopPads = listenToPads((code, down) => {
      const answers = code === "PadA" || (code === "PadB" && topDialog());
      const isLate = session.attempt.phase === "ended" && performance.now() < endedAt.current + LATE_PRESS_MS;
      if (down && answers && isLate) return true;
      const lean = boundTo(leanIn(code) ?? "");
      const command = leanIn(code) ? lean && leaningTo(lean) : commandFor(code);
      if (!down) target.release(code);
      else if (command) target.press(code, command);
      return !topDialog() || command !== undefined;
    });
    return () => {
      stopKeys();
      stopPads();
    };
  }, [target, extraKeys, inView]);

  useEffect(() => (running ? keepScreenOn() : undefined), [running]);
  useTune(app, session.attempt);
}
