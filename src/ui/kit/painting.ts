import { effect, untracked } from "@preact/signals";
import { type EffectCallback, useLayoutEffect } from "preact/hooks";
import { canvasRestorations } from "../../render/context-loss.ts";

/** A layout effect that paints a canvas. It also runs when the browser has blanked its canvases. */
export function usePainting(paint: EffectCallback, inputs: readonly unknown[]): void {
  useLayoutEffect(
    () =>
      effect(() => {
        void canvasRestorations.value;
        return untracked(paint);
      }),
    inputs,
  );
}
