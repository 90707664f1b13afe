import type { ComponentChildren, VNode } from "preact";
import type { Sprite } from "../../render/scene.ts";
import type { GameLook } from "../game-look.ts";
import { Picture } from "../kit/picture.tsx";
import { paletteOf } from "../saved.ts";

interface ParadeProps {
  look: GameLook;
  art: readonly Sprite[];
  /** Picks the palette. */
  levelIndex?: number;
  children?: ComponentChildren;
}

/** A row of sprites, over a line of text if there is one. */
export function Parade({ look, art, levelIndex, children }: ParadeProps): VNode {
  return (
    <>
      <div class="parade">
        {art.map((one, place) => (
          <Picture key={place} art={one} palette={paletteOf(look, levelIndex)} />
        ))}
      </div>
      {children && <p>{children}</p>}
    </>
  );
}
