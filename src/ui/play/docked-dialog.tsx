import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";

/** In CSS pixels. */
const GAP = 4;

/** Takes what the dialog covers off the stage's foot or its right side, whichever leaves more. */
function makeWay(stage: HTMLElement, dialog: Element): void {
  stage.style.margin = "";
  const [room, cover] = [stage.getBoundingClientRect(), dialog.getBoundingClientRect()];
  const right = Math.max(0, room.right - cover.left + GAP);
  const bottom = Math.max(0, room.bottom - cover.top + GAP);
  stage.style.margin = right / room.width < bottom / room.height ? `0 ${right}px 0 0` : `0 0 ${bottom}px`;
}

/** A dialog at the edge of the play screen. The board stays in sight beside it. */
export function DockedDialog({ class: kind, ...props }: ComponentProps<typeof Dialog> & { class: string }): VNode {
  useLayoutEffect(() => {
    const stage = document.querySelector<HTMLElement>(".play .stage");
    const dialog = document.querySelector(`dialog.docked.${kind}`);
    if (!stage?.parentElement || !dialog) return;
    const dock = (): void => makeWay(stage, dialog);
    dock();
    const sizes = new ResizeObserver(dock);
    sizes.observe(dialog);
    sizes.observe(stage.parentElement);
    return () => {
      sizes.disconnect();
      stage.style.margin = "";
    };
  }, []);
  return <Dialog class={`docked ${kind}`} {...props} />;
}
