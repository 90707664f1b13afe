import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DEFAULT_SEED, defaultStart, type Level } from "../../engine/game.ts";
import { commandsByCode } from "../../input/bindings.ts";
import type { AppGame } from "../app-game.ts";
import { notify } from "../kit/toast.tsx";
import { useLetterKeys } from "../platform/letter-keys.ts";
import { topDialog } from "../platform/menu-keys.ts";
import { PlayScreen } from "../play/play-screen.tsx";
import { Solving } from "../play/solving.tsx";
import { Watch } from "../play/watch.tsx";
import { returnTo, useBackToClose } from "../router.ts";
import { keysOf, lobby } from "../saved.ts";
import { ShareButton } from "../share.tsx";
import { Bench } from "./bench.ts";
import { Details } from "./details.tsx";
import { admit, Lock } from "./lock.tsx";
import type { OpenPack } from "./open-pack.ts";
import { PackSheet } from "./pack-sheet.tsx";
import { Sketch, type SketchRequest } from "./sketch.tsx";
import type { SketchBrief } from "./spec.ts";
import { Status } from "./status.tsx";
import { Workbench } from "./workbench.tsx";

const BY_HAND = "Winning it yourself in a test proves it too.";
const PROVING_SECONDS = 30;
const TEST_KEY = "T";
const TEST_KEYS = { [TEST_KEY]: "leave" };

/** What is in front of the workbench, or in its place. */
type Showing = "details" | "levels" | "solving" | "proof" | "test";

/** The level as it was when the test began, whatever another tab makes of it. */
function TestPlay({
  app,
  level,
  index,
  onLeave,
}: {
  app: AppGame;
  level: Level;
  index: number;
  onLeave(): void;
}): VNode {
  const session = useMemo(() => lobby.test(app.rules, level, index), []);
  return <PlayScreen app={app} session={session} leaveLabel="Back to editor" extraKeys={TEST_KEYS} onLeave={onLeave} />;
}

/** One level of a pack, and everything that can be done with it. The bench outlasts each of them. */
export function Editor({ pack, levelId }: { pack: OpenPack; levelId: string | undefined }): VNode {
  const { app, spec } = pack;
  const draft = useMemo(() => pack.open(levelId), [levelId]);
  const bench = useMemo(() => new Bench(spec, draft), []);
  bench.draft = draft;
  bench.revision.value;
  const index = pack.indexOf(draft);
  const { level } = draft;
  const { replays } = pack.holdings;
  useLayoutEffect(() => pack.follow(draft), [draft]);
  useLayoutEffect(() => pack.show(draft.id), [levelId]);

  const [showing, show] = useState<Showing>();
  const [sketching, setSketching] = useState<SketchRequest>();
  const close = (): void => show(undefined);
  useBackToClose(showing === "test" || showing === "proof", close);
  const win = replays.proofOf(level);
  const fault = draft.format.whyUnplayable(level);
  const ifPlayable = (next: Showing) => (): void => (fault ? notify(fault) : show(next));
  const test = ifPlayable("test");

  // The play screen takes the key for itself, except while one of its dialogs is open.
  useLetterKeys((letter, code) => {
    const isFree = showing === "test" ? !commandsByCode(keysOf(app)).has(code) : !topDialog() && !sketching;
    if (letter !== TEST_KEY || !isFree) return false;
    if (showing === "test") close();
    else test();
    return true;
  });

  const sketch = (brief: SketchBrief): Promise<Level | undefined> =>
    new Promise<Level | undefined>((finish) => setSketching({ ...brief, finish })).finally(() =>
      setSketching(undefined),
    );

  if (showing === "test") return <TestPlay app={app} level={level} index={index} onLeave={close} />;
  if (showing === "proof" && win) {
    return <Watch app={app} level={level} levelIndex={index} win={win} title="Proven" onLeave={close} />;
  }
  if (sketching) return <Sketch key={sketching} app={app} under={bench} levelIndex={index} request={sketching} />;

  const item = (label: string, onClick: () => void, kind?: string): VNode => (
    <button type="button" class={kind} onClick={onClick}>
      {label}
    </button>
  );
  const back = `/${app.id}/packs`;
  const place = `${app.look.words.level} ${index + 1}`;
  const levelsButton = item(`${app.look.words.level}s`, () => show("levels"));
  const levels = showing === "levels" && <PackSheet pack={pack} draft={draft} index={index} onClose={close} />;
  const password = spec.passwordOf?.(level) ?? "";
  if (!admit(draft.id, password)) {
    return (
      <Lock title={level.name || place} back={back} password={password} onOpen={() => bench.touch()}>
        {item("Play it", test)}
        {levelsButton}
        {levels}
      </Lock>
    );
  }

  const Inspector = bench.brush?.Inspector;
  return (
    <Workbench
      app={app}
      bench={bench}
      levelIndex={index}
      isProven={win !== undefined}
      heading={
        <>
          <small>{place}</small> {level.name}
        </>
      }
      onBack={() => returnTo(back)}
      action={item("Test", test, "primary")}
      status={(problems) => <Status bench={bench} problems={problems} onWatch={win && (() => show("proof"))} />}
    >
      <div class="row">
        {levelsButton}
        {item("Details", () => show("details"))}
        {fault ? (
          item("Share", () => notify(fault))
        ) : (
          <ShareButton app={app} level={level}>
            Share
          </ShareButton>
        )}
        {app.views.createSolver && item(win ? "Watch" : "Prove it", ifPlayable(win ? "proof" : "solving"))}
      </div>
      {levels}
      {showing === "details" && <Details bench={bench} onClose={close} />}
      {showing === "solving" && (
        <Solving
          createSolver={app.views.createSolver}
          level={level}
          start={defaultStart(app.rules.game)}
          seconds={PROVING_SECONDS}
          advice={{ unknown: BY_HAND, riddle: BY_HAND }}
          onSolved={({ moves }) => {
            pack.keep(draft);
            replays.prove(level, DEFAULT_SEED, moves);
            show("proof");
          }}
          onClose={close}
        />
      )}
      {Inspector && bench.inspected && (
        <Inspector
          draft={draft}
          tile={bench.inspected}
          sketch={sketch}
          onClose={() => bench.set({ inspected: undefined })}
        />
      )}
    </Workbench>
  );
}
