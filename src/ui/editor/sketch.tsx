import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import type { AppGame } from "../app-game.ts";
import { Confirm } from "../kit/dialog.tsx";
import { useBackToClose } from "../router.ts";
import { Bench } from "./bench.ts";
import { Draft } from "./draft.ts";
import type { SketchBrief } from "./spec.ts";
import { Workbench } from "./workbench.tsx";

export interface SketchRequest extends SketchBrief {
  finish(drawing?: Level): void;
}

interface SketchProps {
  app: AppGame;
  /** The bench that it stands in for, whose view it shares. */
  under: Bench;
  levelIndex: number;
  request: SketchRequest;
}

/** A workbench on a copy of a level that is never saved. */
export function Sketch({ app, under, levelIndex, request }: SketchProps): VNode {
  const bench = useMemo(() => {
    const made = new Bench(under.spec, new Draft(under.draft.format, "", request.from), under.camera);
    made.cursor = under.cursor;
    return made;
  }, [request]);
  const [asking, setAsking] = useState(false);
  const leave = (): void => (bench.draft.history.canUndo ? setAsking(true) : request.finish());
  useBackToClose(true, leave);
  return (
    <Workbench
      app={app}
      bench={bench}
      levelIndex={levelIndex}
      isSketch
      heading={request.title}
      onBack={leave}
      action={
        <button type="button" class="primary" onClick={() => request.finish(bench.draft.level)}>
          Done
        </button>
      }
      status={() => <p class="dim">{request.purpose}</p>}
    >
      {asking && (
        <Confirm
          title="Discard this drawing?"
          verb="Discard"
          onConfirm={() => request.finish()}
          onClose={() => setAsking(false)}
        >
          The program does not get this change until you choose Done.
        </Confirm>
      )}
    </Workbench>
  );
}
