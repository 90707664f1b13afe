import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ENDLESS } from "../../library/pack.ts";
import type { Choice } from "../../play/lobby.ts";
import { endlessChoice, endlessOrder } from "../../play/made/endless.ts";
import type { Job } from "../../play/made/workshop.ts";
import type { AppGame, ScreenProps } from "../app-game.ts";
import { useLoaded } from "../kit/loaded.ts";
import { Page } from "../kit/page.tsx";
import { Readings } from "../kit/readings.tsx";
import { padScore } from "../kit/text.ts";
import { Thumbnail } from "../packs/thumbnail.tsx";
import { launch } from "../play/launch.tsx";
import { holdingsOf, lobby } from "../saved.ts";
import { LeftGame } from "../screens/left-games.tsx";
import { Making, STARTING } from "./making.tsx";
import { studioOf } from "./studio.ts";
import "./made.css";

interface NewEndless {
  /** Of its first level. */
  readonly job: Job;
  /** Once that level is made. */
  readonly choice: Choice | undefined;
  /** Whether it has been asked for, and will start as soon as that level is made. */
  readonly isWanted: boolean;
  start(): void;
}

/** Has a new game ready for as long as the view is rendered. */
export function useNewEndless(app: AppGame, replaces: boolean): NewEndless {
  const job = useMemo(() => studioOf(app).workshop.order(endlessOrder(Math.random() * 2 ** 32, 0)), []);
  const choice = useLoaded(job, async () => endlessChoice(app.rules, await job.made)).value;
  const [isWanted, setWanted] = useState(false);
  useLayoutEffect(() => {
    if (!isWanted || !choice) return;
    setWanted(false);
    launch(app, choice, replaces);
  }, [isWanted, choice]);
  return { job, choice, isWanted, start: () => setWanted(true) };
}

export function EndlessScreen({ app }: ScreenProps): VNode {
  const { job, choice, isWanted, start } = useNewEndless(app, false);
  const first = choice?.pack.places[0].level;
  const left = lobby.games.filter(({ saved }) => saved.game === app.id && saved.pack === ENDLESS);
  const main = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), []);
  return (
    <Page title="Endless" back={`/${app.id}`} class="endless">
      <section>
        <Readings class="figures" readings={[["Best score", padScore(holdingsOf(app).progress.bestScore(ENDLESS))]]} />
        {left.map((game, index) => (
          <LeftGame key={game.id} host={app} game={game} mainRef={index === 0 ? main : undefined} />
        ))}
        <button
          ref={left.length > 0 ? undefined : main}
          type="button"
          class={left.length > 0 ? undefined : "primary"}
          onClick={start}
        >
          {isWanted ? STARTING : left.length > 0 ? "New game" : "Play"}
        </button>
        <p class="dim">New levels, each proven fair, that get harder until your men run out. Keep any that you like.</p>
      </section>
      <section>
        <Making job={job} what="the first level" />
        {first && <Thumbnail app={app} level={first} index={0} large />}
      </section>
    </Page>
  );
}
