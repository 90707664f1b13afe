import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Bitmap, paintSprite } from "../../render/bitmap.ts";
import type { Palette, Sprite } from "../../render/scene.ts";

export function showBitmap(canvas: HTMLCanvasElement, { data, width, height }: Bitmap): void {
  Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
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
  useLayoutEffect(() => {
    if (canvas.current) showBitmap(canvas.current, paintSprite(art, palette));
  }, [art, palette]);
  const role = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  return <canvas ref={canvas} class={`picture ${more}`} {...role} />;
}
