import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Bindings, isPadCode } from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";
import { leanIn, listenToPads } from "../../input/pad-presses.ts";
import { canUnbind } from "../../input/rebinding.ts";
import { Dialog } from "../kit/dialog.tsx";
import { commandName } from "../kit/text.ts";
import { deviceInUse } from "../platform/device-in-use.ts";

/** These work the dialog itself, so it offers them as buttons. */
const OFFERED = ["Enter", "PadA", "PadB", "PadLeft", "PadRight", "PadUp", "PadDown"];

interface KeyCatcherProps {
  bindings: Bindings;
  command: string;
  onAdd(code: string): void;
  onRemove(code: string): void;
  onClose(): void;
}

function useNextPress(onPress: (code: string) => void): void {
  const latest = useRef(onPress);
  latest.current = onPress;
  useLayoutEffect(() => {
    const passed = new Set([...OFFERED, "Escape", "Tab"]);
    const onKey = (event: KeyboardEvent): void => {
      // Whoever tabs to a button expects Space to press it.
      if (event.code === "Tab") passed.add("Space").add("ShiftLeft").add("ShiftRight");
      if (passed.has(event.code)) return;
      event.preventDefault();
      // Shift counts as it comes up, since it may be the start of Shift+Tab.
      if (!event.repeat && (event.type === "keyup") === (event.key === "Shift")) latest.current(event.code);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, options);
    const stopPads = listenToPads((code, down) => {
      if (passed.has(code) || leanIn(code)) return false;
      if (down) latest.current(code);
      return true;
    });
    return () => {
      listening.abort();
      stopPads();
    };
  }, []);
}

/** Adds one key or gamepad button to a command, or takes one away. */
export function KeyCatcher({ bindings, command, onAdd, onRemove, onClose }: KeyCatcherProps): VNode {
  useNextPress(onAdd);
  const isPad = deviceInUse.value === "gamepad";
  const own = bindings[command];
  const choices = (verb: string, codes: readonly string[], onPick: (code: string) => void): VNode | false =>
    codes.length > 0 && (
      <div class="key-choices">
        <span class="dim">{verb}</span>
        {codes.map((code) => (
          <button key={code} type="button" aria-label={`${verb} ${keyName(code)}`} onClick={() => onPick(code)}>
            {keyName(code)}
          </button>
        ))}
      </div>
    );
  const offered = OFFERED.filter((code) => (isPad || !isPadCode(code)) && !own.includes(code));
  const removable = own.filter((code) => canUnbind(bindings, command, code));
  return (
    <Dialog title={commandName(command)} onClose={onClose}>
      <p>Press the key or gamepad button to use.</p>
      <button type="button" onClick={onClose}>
        Cancel
      </button>
      {choices("Use", offered, onAdd)}
      {choices("Remove", removable, onRemove)}
    </Dialog>
  );
}
