/** Connects an attempt to the keyboard, gamepads, the speaker and the screen's sleep. */
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { commandsByCode } from "../../input/bindings.ts";
import { listenToPads } from "../../input/gamepad.ts";
import { listenToKeys } from "../../input/keyboard.ts";
import { keepScreenOn } from "../platform/device.ts";
import { topDialog } from "../platform/menu-keys.ts";
import { synth } from "../platform/sound.ts";
import { keysOf, settings } from "../saved.ts";
import type { Attempt } from "./attempt.ts";

/** Keys that must keep their meaning even while "any key" is awaited. */
const RESERVED = /^(Tab|F\d+|Alt|Meta|Shift|Control)/;
const ACTIVATES = /^(Enter|NumpadEnter|Space)$/;

export function useDevices(
  attempt: Attempt,
  overrides: Readonly<Record<string, string>> | undefined,
  inView: boolean,
): void {
  const { app, running, takesTurns } = attempt;
  const { keys, speed, keepMoving, music } = settings();
  attempt.speed = takesTurns ? 1 : speed;
  attempt.controls.keepMoving = keepMoving && !takesTurns;

  const commands = useMemo(() => commandsByCode(keysOf(app)), [app, keys]);
  useLayoutEffect(() => {
    if (!inView) return;
    const commandFor = (code: string): string | undefined => {
      if (topDialog()) return undefined;
      // A button that was reached with Tab keeps the keys that press it.
      if (ACTIVATES.test(code) && document.activeElement?.matches("button:focus-visible")) return undefined;
      const bound = overrides?.[code] ?? commands.get(code);
      const retry = app.takeBack === "undo" ? "undo" : "restart";
      if (attempt.phase === "ended" && (ACTIVATES.test(code) || code === "PadA")) return retry;
      return bound ?? (attempt.phase === "card" && !RESERVED.test(code) ? "begin" : undefined);
    };
    const stopKeys = listenToKeys({
      commandFor,
      press: (source, command) => attempt.press(source, command),
      release: (source) => attempt.release(source),
    });
    const stopPads = listenToPads((code, down) => {
      const command = commandFor(code);
      if (!down) attempt.release(code);
      else if (command) attempt.press(code, command);
      return !topDialog() || command !== undefined;
    });
    return () => {
      stopKeys();
      stopPads();
    };
  }, [attempt, commands, overrides, inView]);

  useEffect(() => (running ? keepScreenOn() : undefined), [running]);

  const tune = running && music ? app.tune : undefined;
  useEffect(() => {
    synth.loop(tune);
    return () => synth.loop(undefined);
  }, [tune]);
}
