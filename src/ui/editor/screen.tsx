import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { ScreenProps } from "../app-game.ts";
import { useLoaded } from "../kit/loaded.ts";
import { Message } from "../kit/page.tsx";
import { BUILT_IN } from "../library.ts";
import { Editor } from "./editor.tsx";
import "./editor.css";
import { OpenPack } from "./open-pack.ts";

/** `#/GAME/edit/PACK/LEVEL_ID`, where the level may be left out. */
export function EditorScreen({ app, params: [packId, levelId] }: ScreenProps): VNode | null {
  const format = app.files?.format;
  const { value: spec, error } = useLoaded(app, async () => app.loadEditor?.());
  const pack = useMemo(() => spec && format && new OpenPack(app, format, spec, packId), [spec, packId]);
  if (error) return <Message title="Not loaded">The editor could not be loaded. Go online and reload.</Message>;
  if (!app.loadEditor || !packId || packId === BUILT_IN) {
    return <Message title="No such screen">There is nothing to edit at this address.</Message>;
  }
  return pack ? <Editor key={packId} pack={pack} levelId={levelId} /> : null;
}
