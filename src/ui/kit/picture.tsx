import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Bitmap, paintSprite } from "../../render/bitmap.ts";
import { watchedContext } from "../../render/context-loss.ts";
import type { Palette, Sprite } from "../../render/scene.ts";
import { usePainting } from "./painting.ts";

export function showBitmap(canvas: HTMLCanvasElement, { data, width, height }: Bitmap): void {
  Object.assign(canvas, { width, height });
  watchedContext(canvas).putImageData(new ImageData(data, width, height), 0, 0);
}

interface PictureProps {
  art: Sprite;
  palette: Palette;
  /** Left out for a picture that only decorates the text beside it. */
  label?: string;
  class?: string;
}

/** A sprite in the page. CSS sets its size. */
export function Picture({ art, palette, label, class: more = "" }: PictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  usePainting(() => {
    if (canvas.current) showBitmap(canvas.current, paintSprite(art, palette));
  }, [art, palette]);
  const role = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  return <canvas ref={canvas} class={`picture ${more}`} {...role} />;
}
