import type { VNode } from "preact";
import type { AppGame } from "../app-game.ts";
import { launch } from "../play/launch.tsx";
import { changeSettings, holdingsOf, lobby, optionKey, optionOf } from "../saved.ts";

const SKIPPED = "lessons-skipped";

/** From the first lesson that is still to win or, once all are, from the top. */
export function startLessons(app: AppGame): void {
  const { shelf, progress } = holdingsOf(app);
  const pack = shelf.lessons;
  if (pack) launch(app, { mode: "practice", pack, index: Math.max(0, progress.firstToWin(pack)) });
}

/** Whether the player has yet to win, leave or skip anything. */
export function isNewcomer(app: AppGame): boolean {
  const { shelf, progress } = holdingsOf(app);
  const hasPlayed =
    lobby.games.some(({ saved }) => saved.game === app.id) ||
    [shelf.builtIn, shelf.lessons].some((pack) => pack && progress.countWon(pack) > 0);
  return shelf.lessons !== undefined && shelf.own.length === 0 && !hasPlayed && !optionOf(app.id, SKIPPED);
}

export function LessonsOffer({ app }: { app: AppGame }): VNode {
  const skip = (): void =>
    changeSettings(({ options }) => ({ options: { ...options, [optionKey(app.id, SKIPPED)]: true } }));
  return (
    <div class="left-game">
      <button type="button" class="primary" onClick={() => startLessons(app)}>
        Learn the game <small>Six tiny lessons</small>
      </button>
      <button type="button" class="plain" onClick={skip}>
        Skip
      </button>
    </div>
  );
}
