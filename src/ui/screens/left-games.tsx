/** The games that the player has left, on the title screen. */
import type { Ref, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Waiting } from "../../play/lobby.ts";
import type { AppGame } from "../app-game.ts";
import { Confirm } from "../kit/dialog.tsx";
import { Icon, IconButton } from "../kit/icon.tsx";
import { CLOSE, PLAY } from "../kit/icons.ts";
import { useLoaded } from "../kit/loaded.ts";
import { notify } from "../kit/toast.tsx";
import { loadGame } from "../load-game.ts";
import { playPath } from "../play/launch.tsx";
import { describeGame } from "../play/saved-games.ts";
import { navigate } from "../router.ts";
import { lobby } from "../saved.ts";

interface LeftGameProps {
  /** The game whose title this is. */
  host: AppGame;
  game: Waiting;
  /** Given for the screen's main button. */
  mainRef?: Ref<HTMLButtonElement>;
}

async function discard(id: string): Promise<void> {
  if (!(await lobby.discard(id))) notify("That game is open in another tab, so it has been kept.");
}

export function LeftGame({ host, game: { id, saved }, mainRef }: LeftGameProps): VNode | null {
  const [discarding, setDiscarding] = useState(false);
  const loaded = useLoaded(saved.game, () => loadGame(saved.game)).value;
  const app = saved.game === host.id ? host : loaded;
  if (!app) return null;
  const description = [app !== host && app.rules.title, describeGame(app, saved)].filter(Boolean).join(" · ");
  return (
    <div class="left-game">
      <button
        ref={mainRef}
        aria-label={`Continue ${description}`}
        type="button"
        class={mainRef ? "primary" : undefined}
        onClick={() => navigate(playPath(app.id, id))}
      >
        {mainRef ? "Continue" : <Icon art={PLAY} />} <small>{description}</small>
      </button>
      <IconButton art={CLOSE} label={`Discard: ${description}`} class="plain" onClick={() => setDiscarding(true)} />
      {discarding && (
        <Confirm
          title="Discard this game?"
          verb="Discard"
          onConfirm={() => discard(id)}
          onClose={() => setDiscarding(false)}
        >
          <b>{description}</b> goes for good. What you won in it stays.
        </Confirm>
      )}
    </div>
  );
}
