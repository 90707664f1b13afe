import type { VNode } from "preact";
import type { Waiting } from "../../play/lobby.ts";
import type { AppGame } from "../app-game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { describeGame } from "./saved-games.ts";

interface QuestionProps {
  app: AppGame;
  atRisk: readonly Waiting[];
  onContinue(): void;
  onReplace(): void;
  onClose(): void;
}

export function ReplaceQuestion({ app, atRisk, onContinue, onReplace, onClose }: QuestionProps): VNode {
  return (
    <Dialog title="Replace your game?" onClose={onClose}>
      <p>A new game takes the place of the one that you left:</p>
      {atRisk.map(({ id, saved }) => (
        <b key={id}>{describeGame(app, saved)}</b>
      ))}
      <div class="menu">
        <button type="button" class="primary" onClick={onContinue}>
          Continue that game
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="danger" onClick={onReplace}>
          Replace
        </button>
      </div>
    </Dialog>
  );
}
