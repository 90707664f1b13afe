/** Starts a game from a menu, asking first if it would take the place of one that was left. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Choice, Waiting } from "../../play/lobby.ts";
import type { AppGame } from "../app-game.ts";
import { later } from "../kit/later.tsx";
import { explain, notify } from "../kit/toast.tsx";
import { navigate } from "../router.ts";
import { lobby } from "../saved.ts";

interface Launch {
  readonly app: AppGame;
  readonly choice: Choice;
  readonly atRisk: readonly Waiting[];
  /** Whether it takes the place of the screen that it is started from, in the history. */
  readonly replaces: boolean;
}

const ReplaceQuestion = later(async () => (await import("./replace-question.tsx")).ReplaceQuestion);

const question = signal<Launch | undefined>(undefined);
let isLaunching = false;

export const playPath = (gameId: string, runId: string): string => `/${gameId}/play/${runId}`;

async function start({ app, choice, atRisk, replaces }: Launch): Promise<void> {
  try {
    navigate(playPath(app.id, await lobby.start(app.rules, choice, atRisk)), replaces);
  } catch (error) {
    notify(explain(error));
  }
}

export async function launch(app: AppGame, choice: Choice, replaces = false): Promise<void> {
  if (isLaunching) return;
  isLaunching = true;
  try {
    const wanted = { app, choice, replaces, atRisk: await lobby.atRisk(app.rules, choice) };
    if (wanted.atRisk.length > 0) question.value = wanted;
    else await start(wanted);
  } finally {
    isLaunching = false;
  }
}

export function LaunchQuestion(): VNode | null {
  const wanted = question.value;
  if (!wanted) return null;
  const { app, atRisk } = wanted;
  const answer = (action?: () => void) => (): void => {
    question.value = undefined;
    action?.();
  };
  return (
    <ReplaceQuestion
      app={app}
      atRisk={atRisk}
      onContinue={answer(() => navigate(playPath(app.id, atRisk[0].id), wanted.replaces))}
      onReplace={answer(() => start(wanted))}
      onClose={answer()}
    />
  );
}
