import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { defaultStart } from "../../engine/game.ts";
import type { Problem } from "../../formats/level-format.ts";
import type { AppGame } from "../app-game.ts";
import { IconButton } from "../kit/icon.tsx";
import { BACK, REDO, UNDO } from "../kit/icons.ts";
import { Picture as Art } from "../kit/picture.tsx";
import { paletteOf } from "../saved.ts";
import type { Bench } from "./bench.ts";
import { nearestWithin } from "./grid.ts";
import { KeyList } from "./keys.tsx";
import { MapView, Overview, type Picture } from "./map-view.tsx";
import type { Brush } from "./spec.ts";
import { ERASER, MINUS, PLUS, TOOLS, ZOOM_STEP } from "./tools.ts";

interface WorkbenchProps {
  app: AppGame;
  bench: Bench;
  /** Chooses the palette. */
  levelIndex: number;
  heading: ComponentChildren;
  /** The last button beside the heading. */
  action: VNode;
  onBack(): void;
  /** A sketch is no level of its own, so it is not checked and has no start to place. */
  isSketch?: boolean;
  /** A win outranks what the checker says cannot be reached. */
  isProven?: boolean;
  status(problems: readonly Problem[]): VNode;
  children?: ComponentChildren;
}

const isDoubt = ({ code }: Problem): boolean => code === "unreachable-gold" || code === "unreachable-top";

/** A click on a tool must not take the keys away from the map. */
const keepFocus = (event: Event): void => event.preventDefault();

/** The map with the tools and the palette around it. */
export function Workbench(props: WorkbenchProps): VNode {
  const { app, bench, isSketch, isProven } = props;
  bench.revision.value;
  const { spec, draft, size } = bench;
  bench.camera.map = size;
  bench.cursor = nearestWithin(size, bench.cursor);
  const palette = paletteOf(app.look, props.levelIndex);
  const brushes = useMemo(() => spec.brushes.filter(({ single }) => !(isSketch && single)), [spec, isSketch]);

  const picture = useMemo((): Picture & { problems: Problem[] } => {
    const level = bench.preview;
    const world = app.rules.game.createWorld(level, defaultStart(app.rules.game));
    const problems = isSketch ? [] : draft.format.check(level).filter((problem) => !(isProven && isDoubt(problem)));
    return {
      palette,
      problems,
      faults: problems.flatMap(({ tile }) => tile ?? []),
      reach: spec.reach?.(level),
      draw(painter) {
        painter.fill(" ", 0, 0, size.width, size.height);
        app.look.scene.drawStill(painter, world);
        spec.drawOver(painter, level);
      },
    };
  }, [draft.level, bench.stroke, palette, isProven]);

  const brushButton = (brush: Brush, index: number): VNode => (
    <button
      key={brush.label}
      type="button"
      aria-label={brush.label}
      title={index < 9 ? `${brush.label} (${index + 1})` : brush.label}
      aria-pressed={brush === bench.brush}
      onClick={() => bench.choose(brush)}
    >
      <Art art={brush.art} palette={palette} />
    </button>
  );
  return (
    <main class={isSketch ? "editor sketch" : "editor"} style={{ "--backdrop": palette[" "] }}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is */}
      <header onMouseDown={keepFocus}>
        <IconButton art={BACK} label="Back" data-back onClick={props.onBack} />
        <h1>{props.heading}</h1>
        <IconButton art={UNDO} label="Undo" disabled={!draft.history.canUndo} onClick={() => draft.travel("undo")} />
        <IconButton art={REDO} label="Redo" disabled={!draft.history.canRedo} onClick={() => draft.travel("redo")} />
        {props.action}
      </header>
      <MapView bench={bench} picture={picture} brushes={brushes} />
      <div class="kit">
        <div class="status">
          {props.status(picture.problems)}
          <Overview bench={bench} picture={picture} />
        </div>
        <fieldset aria-label="Tools" onMouseDown={keepFocus}>
          {TOOLS.map(({ tool, label, key, art }) => (
            <IconButton
              key={tool}
              art={art}
              label={label}
              title={`${label} (${key})`}
              aria-pressed={tool === bench.tool}
              onClick={() => bench.set({ tool })}
            />
          ))}
          <IconButton art={MINUS} label="Zoom out" onClick={() => bench.zoom(1 / ZOOM_STEP)} />
          <IconButton art={PLUS} label="Zoom in" onClick={() => bench.zoom(ZOOM_STEP)} />
        </fieldset>
        <fieldset aria-label="Tiles" class="tiles" onMouseDown={keepFocus}>
          <IconButton art={ERASER} label="Eraser" aria-pressed={!bench.brush} onClick={() => bench.choose(undefined)} />
          {brushes.map(brushButton)}
        </fieldset>
        {props.children}
        <KeyList />
      </div>
    </main>
  );
}
