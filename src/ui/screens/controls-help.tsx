/** The part of How to play that lists a game's controls. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Sprite } from "../../render/scene.ts";
import type { AppGame } from "../app-game.ts";
import { Icon } from "../kit/icon.tsx";
import { EYE, HINT, KEEP, PAUSE, REDO, RESTART, REWIND, UNDO, UP } from "../kit/icons.ts";
import { KeyCaps } from "../kit/key-caps.tsx";
import { commandName } from "../kit/text.ts";
import { deviceInUse } from "../platform/device-in-use.ts";
import { showsKeypad } from "../play/keypad.tsx";
import { keysOf } from "../saved.ts";

type Explained = readonly [icon: Sprite, label: string, note?: string];

function keypadOf({ input }: AppGame): Explained[] {
  const note = `Hold an arrow, and slide your thumb to turn.${input.swipes ? " Or swipe anywhere." : ""}`;
  return [[UP, "Move", note], ...input.buttons.map(({ icon, label }): Explained => [icon, label])];
}

function toolsOf({ rules, views }: AppGame): Explained[] {
  const [rewinds, undoes] = [rules.takeBack === "rewind", rules.takeBack === "undo"];
  const tools: (Explained | false | undefined)[] = [
    rewinds && [REWIND, "Rewind", "In Practice, hold it to go back."],
    rewinds && views.createSolver && [HINT, "Hint", "In Practice, it draws your next few moves."],
    rewinds && views.createSolver && [EYE, "Show me", "In Practice, it plays the level for you."],
    rules.aid && [HINT, "Hint", "Marks what to do next, and offers to play on. The run is then assisted."],
    undoes && [UNDO, "Undo", "Hold it to go further back."],
    undoes && rules.game.ticksPerSecond === 0 && [REDO, "Redo"],
    undoes && [RESTART, "Restart"],
    rules.files && [KEEP, "Keep", "Saves a level that is in none of your packs."],
    [PAUSE, "Pause", "Opens the menu."],
  ];
  return tools.filter((tool) => !!tool);
}

function Buttons({ app }: { app: AppGame }): VNode {
  return (
    <>
      <h2 class="section">On the screen</h2>
      <ul class="tips">
        {[...(showsKeypad() ? keypadOf(app) : []), ...toolsOf(app)].map(([icon, label, note]) => (
          <li key={label}>
            <span class="button square sample">
              <Icon art={icon} />
            </span>
            <p>
              <b>{label}</b> {note}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

function Keys({ app }: { app: AppGame }): VNode {
  return (
    <>
      <h2 class="section">Keys</h2>
      <dl class="keys">
        {Object.entries(keysOf(app)).map(([command, codes]) => (
          <div key={command}>
            <dt>{commandName(command)}</dt>
            <dd>
              <KeyCaps codes={codes} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function ControlsHelp({ app }: { app: AppGame }): VNode {
  // Scrolling by finger must not take away the list that is being read.
  const [device] = useState(deviceInUse.peek());
  return (
    <>
      {device !== "touch" && <Keys app={app} />}
      <Buttons app={app} />
    </>
  );
}
