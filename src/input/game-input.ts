import type { Sprite } from "../render/scene.ts";
import type { Bindings } from "./bindings.ts";

export interface PadButton {
  readonly command: string;
  readonly label: string;
  readonly icon: Sprite;
}

/** How a game is controlled. */
export interface GameInput {
  readonly keys: Bindings;
  /** The keypad's buttons, beside the direction pad. */
  readonly buttons: readonly PadButton[];
  readonly swipes?: boolean;
}
