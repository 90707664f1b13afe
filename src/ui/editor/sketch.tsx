import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import type { AppGame } from "../app-game.ts";
import { toStored } from "../library.ts";
import { Bench } from "./bench.ts";
import { Draft } from "./draft.ts";
import { Workbench } from "./workbench.tsx";

export interface SketchRequest {
  readonly title: string;
  readonly from: Level;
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
    const draft = new Draft(under.draft.format, toStored(app, request.from), request.from, () => made.changed.signal());
    const made: Bench = new Bench(under.spec, draft, under.camera);
    made.cursor = under.cursor;
    return made;
  }, [request]);
  return (
    <Workbench
      app={app}
      bench={bench}
      levelIndex={levelIndex}
      isSketch
      heading={request.title}
      onBack={() => request.finish()}
      action={
        <button type="button" class="primary" onClick={() => request.finish(bench.draft.level)}>
          Done
        </button>
      }
      status={() => <p class="dim">Draw what the program should change. The level stays as it is.</p>}
    />
  );
}
