import type { JSX, VNode } from "preact";
import type { Sprite } from "../../render/scene.ts";

const outlineOf = (art: Sprite): string =>
  art
    .flatMap((row, y) =>
      [...row.matchAll(/[^.]+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}`),
    )
    .join("");

/** A one-ink sprite, in the colour of the text around it. */
export function Icon({ art }: { art: Sprite }): VNode {
  return (
    <svg class="icon" viewBox={`0 0 ${art[0].length} ${art.length}`} aria-hidden="true">
      <path d={outlineOf(art)} />
    </svg>
  );
}

type IconButtonProps = JSX.IntrinsicElements["button"] & { art: Sprite; label: string };

export function IconButton({ art, label, class: more = "", ...button }: IconButtonProps): VNode {
  return (
    <button type="button" class={`square ${more}`} aria-label={label} title={label} {...button}>
      <Icon art={art} />
    </button>
  );
}
