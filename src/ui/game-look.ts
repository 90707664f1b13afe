import type { SoundSet, Tune } from "../audio/sound.ts";
import type { World } from "../engine/world.ts";
import type { Scene, Sprite } from "../render/scene.ts";

/** How a game looks and sounds, and what it calls things. */
export interface GameLook<W extends World = World> {
  readonly scene: Scene<W>;
  /** A plain picture of the level, for a small map beside a view that scrolls. */
  loadOverview?(): Promise<Scene<W>>;
  readonly sounds: SoundSet;
  /** Loads a level's music. Levels that share a tune must be given the same object. */
  tune?(levelIndex: number): Promise<Tune>;
  /** Whether the tune's lift should be heard. It is asked on every tick. */
  liftsTune?(world: W): boolean;
  /** Events that a phone should let the player feel. */
  readonly jolts?: readonly number[];
  /** By event kind: a few words that are shown for a moment when it happens. */
  readonly remarks?: Readonly<Record<number, string>>;
  /** A frame round the board, sliced in thirds each way. */
  readonly border?: Sprite;

  readonly tagline: string;
  /** In the first level's palette. Without one the title is lettered. */
  readonly logo?: Sprite;
  /** A row of sprites over a lettered title. */
  readonly mascots?: readonly Sprite[];
  /** What its levels and its packs are called, capitalised. */
  readonly words: { readonly level: string; readonly pack: string; readonly packs: string };
  /** In place of "Quit". */
  readonly leaveLabel?: string;
  /** Whether an idle title screen plays the coach's routes. A puzzle's would give it away. */
  readonly hasDemo?: boolean;
  /** The heading that a level of a campaign stands under. */
  chapterName?(levelIndex: number, packId: string): string | undefined;
}
