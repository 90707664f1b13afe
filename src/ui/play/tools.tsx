import type { VNode } from "preact";
import type { Sprite } from "../../render/scene.ts";
import type { PadButton } from "../app-game.ts";
import { IconButton } from "../kit/icon.tsx";
import { HINT, KEEP, PAUSE, REDO, RESTART, REWIND, UNDO } from "../kit/icons.ts";
import { isKept } from "../library.ts";
import type { Attempt } from "./attempt.ts";
import { firstKey, levelHeading } from "./banners.tsx";
import { HeldButtons } from "./keypad.tsx";

const REWIND_BUTTON: PadButton[] = [{ command: "rewind", label: "Rewind", icon: REWIND }];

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
  return (
    <>
      <h1 class="level-name">
        <small>{levelHeading(attempt)}</small> {run.level.name}
      </h1>
      <div class="tools">
        {canKeep(attempt) && tool("keep", "Keep this level", KEEP)}
        {attempt.canRewind && <HeldButtons class="held-tool" target={attempt} buttons={REWIND_BUTTON} />}
        {canHint(attempt) && tool("hint", "Show me", HINT)}
        {app.takeBack === "undo" && tool("undo", "Undo", UNDO)}
        {app.takeBack === "undo" && attempt.takesTurns && tool("redo", "Redo", REDO)}
        {app.takeBack === "undo" && tool("restart", "Restart", RESTART)}
        {tool("pause", "Pause", PAUSE)}
      </div>
    </>
  );
}
