import type { VNode } from "preact";
import type { Level } from "../../engine/game.ts";
import { MADE } from "../../library/shelf.ts";
import type { AppGame } from "../app-game.ts";
import { editCopy } from "../packs/edit-level.ts";
import { keepLevel } from "../play/keep-level.ts";
import { holdingsOf } from "../saved.ts";

interface KeepingProps {
  app: AppGame;
  level: Level;
}

export function KeepButton({ app, level }: KeepingProps): VNode | null {
  const { shelf } = holdingsOf(app);
  return shelf.placeOf(MADE.id, level) ? null : (
    <button type="button" onClick={() => keepLevel(shelf, MADE, level)}>
      Keep level
    </button>
  );
}

export const EditButton = ({ app, level }: KeepingProps): VNode => (
  <button type="button" onClick={() => editCopy(app, MADE, level)}>
    Edit a copy
  </button>
);
