import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isPlaying } from "../../engine/world.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Switch } from "../kit/fields.tsx";
import { changeSettings, settings } from "../saved.ts";
import { HowToPlay } from "../screens/help.tsx";
import { PlaySettings } from "../screens/settings.tsx";
import { ShareButton } from "../share.tsx";
import type { Attempt } from "./attempt.ts";
import { levelHeading } from "./banners.tsx";
import { canKeep } from "./tools.tsx";
import { WholeMap } from "./whole-map.tsx";

interface PauseProps {
  attempt: Attempt;
  leaveLabel: string;
  onLeave(): void;
}

export function PauseMenu({ attempt, leaveLabel, onLeave }: PauseProps): VNode {
  const { app, run, world } = attempt;
  const [sheet, setSheet] = useState<"settings" | "help">();
  const resume = (): void => attempt.setPaused(false);
  const item = (label: string, onClick: () => void, kind?: string): VNode => (
    <button type="button" class={kind} onClick={onClick}>
      {label}
    </button>
  );
  const resumeWith = (command: string) => () => {
    resume();
    attempt.begin();
    attempt.tap(command);
  };
  const giveUp = run.mode === "arcade" ? app.giveUpAction : undefined;
  const scrolls = app.scene.focus !== undefined && !attempt.takesTurns;
  return (
    <>
      <Dialog title="Paused" class={scrolls ? "with-map" : ""} onClose={resume}>
        <p class="dim">{levelHeading(attempt)}</p>
        {scrolls && <WholeMap app={app} world={world} levelIndex={run.index} />}
        <div class="menu">
          {item("Resume", resume, "primary")}
          {giveUp && isPlaying(world) && item("Give up a man", resumeWith(giveUp))}
          {!giveUp && app.takeBack !== "none" && item("Restart", resumeWith("restart"))}
          {canKeep(attempt) && item("Keep level", () => attempt.onCommand("keep"))}
          {app.files && (
            <ShareButton app={app} level={run.level}>
              Share level
            </ShareButton>
          )}
          {app.MenuExtras && <app.MenuExtras attempt={attempt} />}
          {item("How to play", () => setSheet("help"))}
          {item("Settings", () => setSheet("settings"))}
          <Switch label="Sound" value={settings().sound} onChange={(sound) => changeSettings({ sound })} />
          {app.tune && (
            <Switch label="Music" value={settings().music} onChange={(music) => changeSettings({ music })} />
          )}
          {item(leaveLabel, onLeave)}
        </div>
      </Dialog>
      {sheet && (
        <Dialog title={sheet === "help" ? "How to play" : "Settings"} wide onClose={() => setSheet(undefined)}>
          {sheet === "help" ? <HowToPlay app={app} /> : <PlaySettings app={app} />}
        </Dialog>
      )}
    </>
  );
}
