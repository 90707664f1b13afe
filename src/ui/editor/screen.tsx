import type { VNode } from "preact";
import { isMade, shipsWithGame } from "../../library/pack.ts";
import type { ScreenProps } from "../app-game.ts";
import { useLoaded } from "../kit/loaded.ts";
import { Message } from "../kit/page.tsx";
import { holdingsOf } from "../saved.ts";
import { Editor } from "./editor.tsx";
import "./editor.css";
import { OpenPack } from "./open-pack.ts";

/** `#/GAME/edit/PACK/LEVEL_ID`, where the level may be left out. */
export function EditorScreen({ app, params: [packId, levelId] }: ScreenProps): VNode | null {
  const { value, error } = useLoaded(app, () => Promise.all([app.views.loadEditor?.(), app.rules.files?.loadFormat()]));
  const [spec, format] = value ?? [];
  if (error) return <Message title="Not loaded">The editor could not be loaded. Go online and reload.</Message>;
  if (!app.views.loadEditor || !packId || shipsWithGame(packId) || isMade(packId)) {
    return <Message title="No such screen">There is nothing to edit at this address.</Message>;
  }
  if (holdingsOf(app).shelf.wasRemoved(packId)) {
    return (
      <Message title="Removed">
        This {app.look.words.pack.toLowerCase()} has been removed, perhaps in another tab.
      </Message>
    );
  }
  return spec && format ? (
    <Editor key={packId} pack={OpenPack.of(app, format, spec, packId)} levelId={levelId} />
  ) : null;
}
