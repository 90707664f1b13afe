import type { VNode } from "preact";
import { InputError } from "../../engine/input-error.ts";
import { verifyWin } from "../../engine/replay.ts";
import { hashText } from "../../formats/hash.ts";
import { decodeLink } from "../../formats/link.ts";
import type { AppGame } from "../app-game.ts";
import { useLoaded } from "../kit/loaded.ts";
import { Message } from "../kit/page.tsx";
import { levelFromText } from "../library.ts";
import { loadGame } from "../load-game.ts";
import { PlayScreen } from "../play/play-screen.tsx";
import { newRun, type Run, whyUnplayable } from "../play/run.ts";
import { resumeRun } from "../play/suspension.ts";
import { navigate } from "../router.ts";

async function openLink(token: string): Promise<{ app: AppGame; run: Run }> {
  const shared = await decodeLink(token);
  const app = await loadGame(shared.game);
  if (!app)
    throw new InputError("This link is for a game that this version does not have; update, then open it again.");
  const level = levelFromText(app, shared.levelText);
  const fault = whyUnplayable(app, level);
  if (!level || fault) throw new InputError(`The level in this link cannot be played. ${fault}`);
  const id = `link-${hashText(token)}`;
  const ghost = shared.run && verifyWin(app.game, level, shared.run);
  const older = shared.run?.rulesVersion !== app.game.rulesVersion;
  const note =
    shared.run && !ghost ? `The run in this link ${older ? "is from other rules" : "does not win"}` : undefined;
  return { app, run: resumeRun(app, id) ?? newRun(app, { id, mode: "single", level, ghost, note }) };
}

/** Plays the level in a link, against its sender's ghost if it has one. */
export function SharedLevel({ token }: { token: string }): VNode | null {
  const { value, error } = useLoaded(token, () => openLink(token));
  if (error) {
    const cause = error instanceof InputError ? error.message : "Its game could not be loaded. Go online and reload.";
    return <Message title="This link will not open">{cause}</Message>;
  }
  return value ? <PlayScreen {...value} onLeave={() => navigate(`/${value.app.game.id}`, true)} /> : null;
}
