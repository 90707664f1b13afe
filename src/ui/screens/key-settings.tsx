import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { rebind } from "../../input/bindings.ts";
import { leanIn, listenToPads } from "../../input/gamepad.ts";
import type { AppGame } from "../app-game.ts";
import { Confirm, Dialog } from "../kit/dialog.tsx";
import { commandName } from "../kit/text.ts";
import { changeSettings, keysOf, settings } from "../saved.ts";
import { KeyCaps } from "./help.tsx";

/** Escape is never given away, so that there is always a way to the menu. */
function KeyCatcher({ command, onDone }: { command: string; onDone(code?: string): void }): VNode {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.code === "Tab") return;
      event.preventDefault();
      if (!event.repeat) onDone(event.code === "Escape" ? undefined : event.code);
    };
    addEventListener("keydown", onKey, true);
    const stopPads = listenToPads((code, down) => {
      if (down && !leanIn(code)) onDone(code);
      return true;
    });
    return () => {
      removeEventListener("keydown", onKey, true);
      stopPads();
    };
  }, [command]);
  return (
    <Dialog title={commandName(command)} onClose={() => onDone()}>
      <p>Press the key or gamepad button to use.</p>
      <button type="button" onClick={() => onDone()}>
        Cancel
      </button>
    </Dialog>
  );
}

export function KeySettings({ app }: { app: AppGame }): VNode {
  const { id } = app;
  const [catching, setCatching] = useState<string>();
  const [resetting, setResetting] = useState(false);
  const bind = (code?: string): void => {
    if (code && catching) {
      const bindings = rebind(keysOf(app), catching, code);
      changeSettings(({ keys }) => ({ keys: { ...keys, [id]: bindings } }));
    }
    setCatching(undefined);
  };
  const reset = (): void => changeSettings(({ keys: { [id]: _, ...others } }) => ({ keys: others }));
  return (
    <section>
      <h2 class="section">Keys for {app.rules.title}</h2>
      {Object.entries(keysOf(app)).map(([command, codes]) => (
        <button key={command} type="button" class="binding" onClick={() => setCatching(command)}>
          {commandName(command)} <KeyCaps codes={codes} />
        </button>
      ))}
      <button type="button" disabled={!settings().keys[id]} onClick={() => setResetting(true)}>
        Restore the usual keys
      </button>
      {catching && <KeyCatcher command={catching} onDone={bind} />}
      {resetting && (
        <Confirm title="Restore the usual keys?" verb="Restore" onConfirm={reset} onClose={() => setResetting(false)}>
          Every key that you have chosen for {app.rules.title} is forgotten.
        </Confirm>
      )}
    </section>
  );
}
