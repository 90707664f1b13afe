import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { World } from "../../engine/world.ts";
import { paintWorld } from "../../render/bitmap.ts";
import type { GameLook } from "../game-look.ts";
import { usePainting } from "../kit/painting.ts";
import { showBitmap } from "../kit/picture.tsx";
import { paletteOf } from "../saved.ts";

/** A still picture of all of a level. */
export function WholeMap({ look, world, levelIndex }: { look: GameLook; world: World; levelIndex: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = paletteOf(look, levelIndex);
  usePainting(() => {
    if (canvas.current) showBitmap(canvas.current, paintWorld(look.scene, world, palette));
  }, [look, world, palette]);
  return <canvas ref={canvas} class="whole-map" role="img" aria-label="The whole map" />;
}
