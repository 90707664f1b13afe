import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isPlaying } from "../../engine/world.ts";
import { isMade } from "../../library/pack.ts";
import { collectionFor } from "../../play/keeping.ts";
import type { PlayProps } from "../app-game.ts";
import { Paragraphs } from "../kit/authors-note.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Switch } from "../kit/fields.tsx";
import { EditButton, KeepButton } from "../made/keeping.tsx";
import { changeSettings, settings } from "../saved.ts";
import { HowToPlay } from "../screens/help.tsx";
import { PlaySettings } from "../screens/settings.tsx";
import { ShareButton } from "../share.tsx";
import { DockedDialog } from "./docked-dialog.tsx";

export interface MenuProps extends PlayProps {
  leaveLabel: string;
  onLeave(): void;
}

export function PauseMenu({ leaveLabel, onLeave, ...props }: MenuProps): VNode {
  const { app, session, tap } = props;
  const { rules, look, views } = app;
  const { run, world, canRestart } = session.attempt;
  const [sheet, setSheet] = useState<"settings" | "help" | "hint">();
  const collection = collectionFor(run);
  const resume = (): void => session.send({ type: "resume" });
  const item = (label: string, onClick: () => void, kind?: string): VNode => (
    <button type="button" class={kind} onClick={onClick}>
      {label}
    </button>
  );
  const giveUp = (action: string) => (): void => {
    resume();
    tap("begin");
    tap(action);
  };
  const resumeWith = (command: string) => (): void => {
    resume();
    tap(command);
  };
  // It takes the menu's place, since it speaks of the board.
  if (sheet === "hint") {
    return (
      <DockedDialog key="hint" title="Author's hint" wide class="pause-menu" onClose={() => setSheet(undefined)}>
        <Paragraphs text={run.level.hint ?? ""} />
      </DockedDialog>
    );
  }
  return (
    <>
      <DockedDialog title="Paused" class="pause-menu" onClose={resume}>
        <div class="menu">
          {item("Resume", resume, "primary")}
          {!canRestart && rules.giveUpAction && isPlaying(world) && item("Give up a man", giveUp(rules.giveUpAction))}
          {canRestart && item("Restart", resumeWith("restart"))}
          {rules.aid && item("Hint", resumeWith("next-moves"))}
          {run.level.hint && item("Author's hint", () => setSheet("hint"))}
          {collection && <KeepButton app={app} level={run.level} collection={collection} />}
          {isMade(run.pack) && <EditButton app={app} level={run.level} />}
          {rules.files && (
            <ShareButton app={app} level={run.level}>
              Share level
            </ShareButton>
          )}
          {views.MenuExtras && <views.MenuExtras {...props} />}
          {item("How to play", () => setSheet("help"))}
          {item("Settings", () => setSheet("settings"))}
          <Switch label="Sound" value={settings().sound} onChange={(sound) => changeSettings({ sound })} />
          {look.tune && (
            <Switch label="Music" value={settings().music} onChange={(music) => changeSettings({ music })} />
          )}
          {item(leaveLabel, onLeave)}
        </div>
      </DockedDialog>
      {sheet && (
        <Dialog title={sheet === "help" ? "How to play" : "Settings"} wide onClose={() => setSheet(undefined)}>
          {sheet === "help" ? <HowToPlay app={app} level={run.level} /> : <PlaySettings app={app} />}
        </Dialog>
      )}
    </>
  );
}
