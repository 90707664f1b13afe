import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { World } from "../../engine/world.ts";
import { type Area, areaOf, overlap } from "../../render/area.ts";
import { BoardView } from "../../render/board-view.ts";
import { type Frame, type Painter, restingFrame } from "../../render/scene.ts";
import type { GameLook } from "../game-look.ts";
import { useLoaded } from "../kit/loaded.ts";
import { changeSettings, paletteOf, settings } from "../saved.ts";
import type { Lens } from "./lens.ts";

const OUTLINE_INK = "N";
/** At this size nothing moves far in a frame, so most frames are left to the board. */
const REDRAW_SECONDS = 0.06;

function drawOutline(painter: Painter, { left, top, right, bottom }: Area, line: number): void {
  for (const y of [top, bottom - line]) painter.fill(OUTLINE_INK, left, y, right - left, line);
  for (const x of [left, right - line]) painter.fill(OUTLINE_INK, x, top, line, bottom - top);
}

interface OverviewProps {
  look: GameLook;
  lens: Lens;
  world: World;
  levelIndex: number;
}

/** A small map of a level that scrolls, with the part in view outlined. A tap keeps all of the level on the board. */
export function Overview({ look, lens, world, levelIndex }: OverviewProps): VNode | null {
  const scene = useLoaded(look, async () => look.loadOverview?.()).value;
  const holder = useRef<HTMLSpanElement>(null);
  const palette = paletteOf(look, levelIndex);
  const scrolls = lens.scrolls.value;
  useLayoutEffect(() => {
    const room = holder.current;
    if (!room || !scene || !scrolls) return;
    const map = new BoardView(room, scene);
    const level = areaOf(scene.size(world));
    const draw = (frame: Frame<World>, view: Area): void => {
      const hairline = (): number => Math.ceil(devicePixelRatio) / map.camera.tileSize;
      map.draw(frame, { overlay: (painter) => drawOutline(painter, overlap(view, level), hairline()) });
    };
    const fitAndDraw = (): void => {
      map.resize(room.clientWidth, room.clientHeight, devicePixelRatio);
      draw(restingFrame(world), lens.board?.camera.view ?? level);
    };
    map.setPalette(palette);
    fitAndDraw();
    const sizes = new ResizeObserver(fitAndDraw);
    sizes.observe(room);
    let [seenAt, drawnAt] = [0, 0];
    lens.onDraw = (frame, view) => {
      // A frame in which something happens has sounds to start and tiles to repaint already.
      const isBusy = frame.world.events.count > 0;
      const canWait = frame.seconds > seenAt && frame.seconds < drawnAt + REDRAW_SECONDS * (isBusy ? 2 : 1);
      seenAt = frame.seconds;
      if (canWait) return;
      drawnAt = seenAt;
      draw(frame, view);
    };
    return () => {
      lens.onDraw = undefined;
      sizes.disconnect();
      map.destroy();
    };
  }, [scene, world, palette, scrolls]);
  if (!scene) return null;
  const { wholeLevel } = settings();
  return (
    <button
      type="button"
      class="minimap plain"
      hidden={!scrolls}
      aria-label="Show the whole level"
      title="Show the whole level"
      aria-pressed={wholeLevel}
      onClick={() => changeSettings({ wholeLevel: !wholeLevel })}
    >
      <span ref={holder} />
    </button>
  );
}
