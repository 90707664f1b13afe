import type { VNode } from "preact";
import { InputError } from "../../engine/input-error.ts";
import { decodeLink, type SharedLevel as Shared, tokenIn } from "../../formats/link.ts";
import type { AppGame } from "../app-game.ts";
import { useLoaded } from "../kit/loaded.ts";
import { Message } from "../kit/page.tsx";
import { loadGame } from "../load-game.ts";
import { OpenGame } from "../play/open-game.tsx";
import { lobby } from "../saved.ts";

const REFUSAL = "This link will not open";

async function readLink(token: string): Promise<{ app: AppGame; shared: Shared }> {
  const shared = await decodeLink(token);
  const app = await loadGame(shared.game);
  if (!app)
    throw new InputError("This link is for a game that this version does not have; update, then open it again.");
  return { app, shared };
}

/** Plays the level in a link, against its sender's ghost if it has one. */
export function SharedLevel({ token: received }: { token: string }): VNode | null {
  const token = tokenIn(received) ?? received;
  const { value, error } = useLoaded(token, () => readLink(token));
  if (error) {
    const cause = error instanceof InputError ? error.message : "Its game could not be loaded. Go online and reload.";
    return <Message title={REFUSAL}>{cause}</Message>;
  }
  if (!value) return null;
  const { app, shared } = value;
  return <OpenGame app={app} refusal={REFUSAL} open={(options) => lobby.openLink(app.rules, token, shared, options)} />;
}
