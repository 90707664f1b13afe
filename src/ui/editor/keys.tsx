/** The editor's keys, and the list of them. */
import type { VNode } from "preact";
import { COMMON_ACTIONS, type Point, STEP_X, STEP_Y } from "../../engine/game.ts";
import { isTyping, printedOn } from "../../input/keyboard.ts";
import { topDialog } from "../platform/menu-keys.ts";
import type { Bench } from "./bench.ts";
import { isWithin } from "./grid.ts";
import type { Brush } from "./spec.ts";
import { TOOLS, ZOOM_STEP } from "./tools.ts";

const KEY_LIST = [
  ["Move the cursor", "Arrows"],
  ["Draw; start or end a shape", "Space"],
  ["Erase a tile", "Delete"],
  ["Choose a tile", "1-9 [ ]"],
  ["Eraser", "E"],
  ["Tools", TOOLS.map(({ key }) => key).join(" ")],
  ["Undo, redo", "Z Y"],
  ["Zoom", "+ -"],
  ["Shift the level", "Shift+Arrows"],
  ["Test, and come back", "T"],
];

export function KeyList(): VNode {
  return (
    <dl class="keys editor-keys">
      {KEY_LIST.map(([action, keys]) => (
        <div key={action}>
          <dt>{action}</dt>
          <dd class="key-caps">
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export const STEPS: ReadonlyMap<string, Point> = new Map(
  COMMON_ACTIONS.map((name, action) => [name, { x: STEP_X[action], y: STEP_Y[action] }] as const).slice(1),
);

const isDrawKey = (name: string): boolean => name === " " || name === "ENTER";

const stepped = ({ cursor }: Bench, step: Point): Point => ({ x: cursor.x + step.x, y: cursor.y + step.y });

function obeyOnMap(bench: Bench, name: string, { shiftKey, repeat }: KeyboardEvent): boolean {
  const step = STEPS.get(name.replace("ARROW", "").toLowerCase());
  if (step && shiftKey) bench.shift(step);
  else if (step) bench.goTo(stepped(bench, step));
  else if (isDrawKey(name)) {
    if (!repeat) bench.stroke ? bench.end() : bench.begin();
  } else if (name === "DELETE" || name === "BACKSPACE") {
    bench.begin(true);
    bench.end();
  } else if (name === "ESCAPE" && bench.stroke) bench.set({ stroke: undefined });
  else return false;
  return true;
}

function obeyAnywhere(bench: Bench, name: string, brushes: readonly Brush[]): boolean {
  const tool = TOOLS.find(({ key }) => key === name)?.tool;
  const choices = [undefined, ...brushes];
  const turn = { "[": -1, "]": 1 }[name];
  if (tool) bench.set({ tool });
  else if (turn) bench.choose(choices.at((choices.indexOf(bench.brush) + turn) % choices.length));
  else if (name === "E") bench.choose(undefined);
  else if (choices[Number(name)]) bench.choose(choices[Number(name)]);
  else if (name === "+" || name === "=") bench.zoom(ZOOM_STEP);
  else if (name === "-") bench.zoom(1 / ZOOM_STEP);
  else return false;
  return true;
}

/** Keys that move and draw work while the map has the focus, and the rest anywhere. Returns a function that stops. */
export function listenToEditorKeys(map: HTMLElement, bench: Bench, brushes: readonly Brush[]): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const onDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.altKey || isTyping(event) || topDialog()) return;
    const name = printedOn(event);
    if (name === "Z" || name === "Y") bench.draft.travel(name === "Y" || event.shiftKey ? "redo" : "undo");
    else if (event.ctrlKey || event.metaKey) return;
    else if (obeyAnywhere(bench, name, brushes)) map.focus();
    else if (event.target !== map || !obeyOnMap(bench, name, event)) return;
    event.preventDefault();
  };
  // A gamepad has no Tab key, so it leaves the map by going off its edge.
  const onPad = (event: Event): void => {
    const command: string = (event as CustomEvent).detail;
    const step = STEPS.get(command);
    if (step && isWithin(bench.size, stepped(bench, step))) bench.goTo(stepped(bench, step));
    else if (command !== "confirm") return;
    else if (bench.stroke) bench.end();
    else {
      bench.begin();
      if (!bench.drawsShapes) bench.end();
    }
    event.preventDefault();
  };
  document.addEventListener("keydown", onDown, options);
  map.addEventListener("keyup", (event) => isDrawKey(printedOn(event)) && !bench.drawsShapes && bench.end(), options);
  map.addEventListener("blur", () => bench.end(), options);
  map.addEventListener("menucommand", onPad, options);
  return () => listening.abort();
}
