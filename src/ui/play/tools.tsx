import type { VNode } from "preact";
import type { PressTarget } from "../../input/bindings.ts";
import { collectionFor } from "../../play/keeping.ts";
import { offersHints } from "../../play/run.ts";
import { showsAssisted } from "../../play/standing.ts";
import type { Sprite } from "../../render/scene.ts";
import type { PlayProps } from "../app-game.ts";
import { IconButton } from "../kit/icon.tsx";
import { EYE, HINT, KEEP, PAUSE, REDO, RESTART, REWIND, UNDO } from "../kit/icons.ts";
import { nameBeside } from "../kit/text.ts";
import { levelHeading } from "./banners.tsx";
import { tooltip } from "./control-names.ts";
import { HeldButtons } from "./keypad.tsx";

/** The level's name, and the buttons for everything but moving. */
export function Tools({ app, session, tap, target }: PlayProps & { target: PressTarget }): VNode {
  const { attempt } = session;
  const { run, canRewind } = attempt;
  const collection = collectionFor(run);
  const undoes = app.rules.takeBack === "undo";
  const tool = (command: string, label: string, art: Sprite, kind?: string): VNode => (
    <IconButton
      art={art}
      class={kind}
      label={label}
      title={tooltip(app, command, label)}
      onClick={() => tap(command)}
    />
  );
  const heldTool = (command: string, label: string, icon: Sprite): VNode => (
    <HeldButtons class="held-tool" target={target} buttons={[{ command, label, icon }]} />
  );
  return (
    <>
      <h1 class="level-name">
        <small>
          {levelHeading(app.look, run)}
          {showsAssisted(attempt) && <span class="dim"> · Assisted</span>}
        </small>{" "}
        {nameBeside(run.level, run.index) || app.rules.title}
      </h1>
      <div class="tools">
        {collection &&
          !session.holdings.shelf.placeOf(collection.id, run.level) &&
          tool("keep", "Keep this level", KEEP, "keep")}
        {canRewind && heldTool("rewind", "Rewind", REWIND)}
        {attempt.canRestart && app.views.createSolver && offersHints(run) && tool("next-moves", "Hint", HINT)}
        {canRewind && app.views.createSolver && tool("hint", "Show me", EYE)}
        {undoes && heldTool("undo", "Undo", UNDO)}
        {undoes && attempt.takesTurns && heldTool("redo", "Redo", REDO)}
        {undoes && tool("restart", "Restart", RESTART, "restart")}
        {tool("pause", "Pause", PAUSE)}
      </div>
    </>
  );
}
