import type { VNode } from "preact";
import type { Sprite } from "../../render/scene.ts";
import { IconButton } from "../kit/icon.tsx";
import { HINT, KEEP, PAUSE, REDO, RESTART, REWIND, UNDO } from "../kit/icons.ts";
import { nameBeside } from "../kit/text.ts";
import { isKept } from "../library.ts";
import type { Attempt } from "./attempt.ts";
import { firstKey, levelHeading } from "./banners.tsx";
import { HeldButtons } from "./keypad.tsx";

export const canHint = ({ app, canRewind }: Attempt): boolean => canRewind && app.createSolver !== undefined;

export const canKeep = ({ app, run }: Attempt): boolean => run.mode === "single" && !isKept(app, run.level);

/** The level's name, and the buttons for everything but moving. */
export function Tools({ attempt }: { attempt: Attempt }): VNode {
  const { app, run } = attempt;
  const tool = (command: string, label: string, art: Sprite): VNode => {
    const key = firstKey(attempt, command);
    const title = key ? `${label} (${key})` : label;
    return <IconButton art={art} label={label} title={title} onClick={() => attempt.tap(command)} />;
  };
  const heldTool = (command: string, label: string, icon: Sprite): VNode => (
    <HeldButtons class="held-tool" target={attempt} buttons={[{ command, label, icon }]} />
  );
  const heading = levelHeading(attempt);
  return (
    <>
      <h1 class="level-name">
        <small>{heading}</small> {nameBeside(run.level, run.index) || app.title}
      </h1>
      <div class="tools">
        {canKeep(attempt) && tool("keep", "Keep this level", KEEP)}
        {attempt.canRewind && heldTool("rewind", "Rewind", REWIND)}
        {canHint(attempt) && tool("hint", "Show me", HINT)}
        {app.takeBack === "undo" && heldTool("undo", "Undo", UNDO)}
        {app.takeBack === "undo" && attempt.takesTurns && heldTool("redo", "Redo", REDO)}
        {app.takeBack === "undo" && tool("restart", "Restart", RESTART)}
        {tool("pause", "Pause", PAUSE)}
      </div>
    </>
  );
}
