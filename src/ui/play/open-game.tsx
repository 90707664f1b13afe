import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Opening, OpenOptions } from "../../play/lobby.ts";
import { Session } from "../../play/session.ts";
import type { AppGame } from "../app-game.ts";
import { Message, Page } from "../kit/page.tsx";
import { explain, notify } from "../kit/toast.tsx";
import { returnTo } from "../router.ts";
import { PlayScreen } from "./play-screen.tsx";

/** A page that the browser brings back has given its game up, and opens it afresh. */
const returns = signal(0);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) returns.value++;
});

interface OpenGameProps {
  app: AppGame;
  open(options: OpenOptions): Promise<Opening>;
  /** The heading if `open` throws an `InputError`. */
  refusal?: string;
}

/** Owns a saved game for as long as it is rendered, and plays it. */
export function OpenGame({ app, open, refusal = "This game will not open" }: OpenGameProps): VNode | null {
  const [opening, setOpening] = useState<Opening | { error: unknown }>();
  const [takeovers, setTakeovers] = useState(0);
  const mayForce = useRef(false);
  const title = `/${app.id}`;
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let session: Session | undefined;
    const close = (interrupted: boolean): void => {
      leaving.abort();
      session?.send({ type: "close", interrupted });
    };
    const onOpen = (opened: Opening): void => {
      if (opened instanceof Session) session = opened;
      // The level card would have said it.
      if (session?.attempt.run.note && session.attempt.phase !== "card") notify(`${session.attempt.run.note}.`);
      if (signal.aborted) close(false);
      else if (opened === "missing") returnTo(title);
      else setOpening(opened);
    };
    const force = mayForce.current;
    mayForce.current = false;
    setOpening(undefined);
    const supplyFor: OpenOptions["supplyFor"] = async (...game) =>
      (await import("../made/studio.ts")).supplyFor(app, ...game);
    open({ force, signal, supplyFor }).then(onOpen, (error) => signal.aborted || setOpening({ error }));
    addEventListener("pagehide", () => close(true), { signal });
    return () => close(false);
  }, [takeovers, returns.value]);

  const takeOver = (): void => {
    mayForce.current = true;
    setTakeovers(takeovers + 1);
  };
  if (opening === undefined || opening === "missing") return <p class="opening dim">Opening…</p>;
  if (opening !== "elsewhere" && "error" in opening) return <Message title={refusal}>{explain(opening.error)}</Message>;
  if (opening === "elsewhere" || opening.closed === "taken") {
    return (
      <Page title="In another tab" back={title}>
        <p role="alert">This game is open in another tab or window. Only one can have it.</p>
        <button type="button" class="primary" onClick={takeOver}>
          Play it here
        </button>
      </Page>
    );
  }
  if (opening.closed === "erased") {
    return (
      <Message title="Game erased">This game was erased in another tab, or your progress was reset there.</Message>
    );
  }
  return <PlayScreen app={app} session={opening} onLeave={() => returnTo(title)} />;
}
