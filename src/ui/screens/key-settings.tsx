import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Rebinding, rebind, unbind } from "../../input/rebinding.ts";
import type { AppGame } from "../app-game.ts";
import { Confirm } from "../kit/dialog.tsx";
import { KeyCaps } from "../kit/key-caps.tsx";
import { commandName } from "../kit/text.ts";
import { notify } from "../kit/toast.tsx";
import { changeSettings, keysOf, settings } from "../saved.ts";
import { KeyCatcher } from "./key-catcher.tsx";

export function KeySettings({ app }: { app: AppGame }): VNode {
  const { id } = app;
  const [catching, setCatching] = useState<string>();
  const [resetting, setResetting] = useState(false);
  const bindings = keysOf(app);
  const close = (): void => setCatching(undefined);
  const apply = ({ changes, note }: Rebinding): void => {
    if (Object.keys(changes).length > 0)
      changeSettings(({ keys }) => ({ keys: { ...keys, [id]: { ...keys[id], ...changes } } }));
    close();
    if (note) notify(note);
  };
  const reset = (): void => changeSettings(({ keys: { [id]: _, ...others } }) => ({ keys: others }));
  return (
    <section>
      <h2 class="section">Keys for {app.rules.title}</h2>
      {Object.entries(bindings).map(([command, codes]) => (
        <button key={command} type="button" class="binding" onClick={() => setCatching(command)}>
          {commandName(command)} {codes.length > 0 ? <KeyCaps codes={codes} /> : <span class="dim">No key</span>}
        </button>
      ))}
      <button type="button" disabled={!settings().keys[id]} onClick={() => setResetting(true)}>
        Restore the usual keys
      </button>
      {catching && (
        <KeyCatcher
          bindings={bindings}
          command={catching}
          onAdd={(code) => apply(rebind(bindings, catching, code))}
          onRemove={(code) => apply(unbind(bindings, catching, code))}
          onClose={close}
        />
      )}
      {resetting && (
        <Confirm title="Restore the usual keys?" verb="Restore" onConfirm={reset} onClose={() => setResetting(false)}>
          Every key that you have chosen for {app.rules.title} is forgotten.
        </Confirm>
      )}
    </section>
  );
}
