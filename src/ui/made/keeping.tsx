import type { VNode } from "preact";
import type { Level } from "../../engine/game.ts";
import { type Collection, MADE } from "../../library/shelf.ts";
import type { AppGame } from "../app-game.ts";
import { editCopy } from "../packs/edit-level.ts";
import { keepLevel } from "../play/keep-level.ts";
import { holdingsOf } from "../saved.ts";

interface KeepingProps {
  app: AppGame;
  level: Level;
}

/** Once pressed it stays in its place, or a second tap would land on whatever moved there. */
export function KeepButton({ app, level, collection = MADE }: KeepingProps & { collection?: Collection }): VNode {
  const { shelf } = holdingsOf(app);
  const isKept = shelf.placeOf(collection.id, level) !== undefined;
  return (
    <button
      type="button"
      class={isKept ? "dim" : undefined}
      aria-disabled={isKept}
      onClick={() => isKept || keepLevel(shelf, collection, level)}
    >
      {isKept ? "Level kept" : "Keep level"}
    </button>
  );
}

export const EditButton = ({ app, level }: KeepingProps): VNode => (
  <button type="button" onClick={() => editCopy(app, MADE, level)}>
    Edit a copy
  </button>
);
