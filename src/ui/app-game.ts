import type { ComponentChildren } from "preact";
import type { SoundSet, Tune } from "../audio/sound.ts";
import type { Game, Level } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import type { BuiltIn } from "../formats/built-in.ts";
import type { LevelFormat } from "../formats/level-format.ts";
import type { Bindings } from "../input/bindings.ts";
import type { Scene, Sprite } from "../render/scene.ts";
import type { EditorSpec } from "./editor/spec.ts";
import type { Attempt } from "./play/attempt.ts";

/** A label and its value, as in `SCORE 000250`. */
export type Reading = readonly [label: string, value: string | number];

export interface PadButton {
  readonly command: string;
  readonly label: string;
  readonly icon: Sprite;
}

/** What follows a lost level in an arcade game. `stay` leaves it on screen, to be undone or restarted. */
export type AfterLoss = "again" | "first-level" | "game-over" | "stay";

/** What the app needs to know of a game. Every shared screen is driven by this alone. */
export interface AppGame<L extends Level = Level, W extends World = World> {
  readonly game: Game<L, W>;
  readonly scene: Scene<W>;
  readonly sounds: SoundSet;
  readonly tune?: Tune;
  /** Events that a phone should let the player feel. */
  readonly jolts?: readonly number[];

  readonly title: string;
  readonly tagline: string;
  /** In the first level's palette. Without one the title is lettered. */
  readonly logo?: Sprite;
  /** A row of sprites over a lettered title. */
  readonly mascots?: readonly Sprite[];
  /** A frame round the board, sliced in thirds each way. */
  readonly border?: Sprite;
  /** What its levels and its packs are called, capitalised. */
  readonly words: { readonly level: string; readonly pack: string; readonly packs: string };
  /** In place of "Quit". */
  readonly leaveLabel?: string;
  /** The heading that a built-in level stands under. */
  chapterName?(levelIndex: number): string;

  /** With level files, a game has packs, links and best runs. */
  readonly files?: { readonly format: LevelFormat<L>; readonly builtIn: BuiltIn };
  /** By name, what each of the format's rule sets means to a player. */
  readonly ruleSetNotes?: Readonly<Record<string, string>>;
  /** The levels of a game without files. */
  readonly fixedLevels?: readonly L[];
  /** Which levels a game may be started from. */
  readonly openLevels: "first" | "reached" | "all";
  readonly freshSeeds?: boolean;

  readonly keys: Bindings;
  /** The keypad's buttons, beside the direction pad. */
  readonly buttons: readonly PadButton[];
  readonly swipes?: boolean;
  /** Switches on the settings screen, off by default. Read them with `optionOf`. */
  readonly options?: readonly { readonly name: string; readonly label: string }[];

  /** `rewind` brings a Practice mode, and is only allowed there. */
  readonly takeBack: "rewind" | "undo" | "none";
  /** Events that mean a turn did nothing, as at a wall. It is not kept, so it needs no undoing and spoils no best. */
  readonly futileEvents?: readonly number[];
  /** The level card waits this long for a key, and the key counts as a move. Left out, a move starts the level. */
  readonly cardSeconds?: number;
  /** How long a level stays in view once it has ended. */
  readonly endingSeconds?: number;
  /** Whether an arcade game stops to show results after each level, or runs straight on. */
  readonly stopsForResults: boolean;
  /** The action that forfeits a life. */
  readonly giveUpAction?: string;
  afterLoss(world: W): AfterLoss;
  lossMessage(world: W): string;
  scoreOf?(world: W): number;
  /** The bar above the board. */
  readings(attempt: Attempt<L, W>): Reading[];
  /** Shown with the time on winning. */
  results?(attempt: Attempt<L, W>): Reading[];
  createSolver?(): Worker;
  loadEditor?(): Promise<EditorSpec<L>>;

  Help(props: { app: AppGame }): ComponentChildren;
  /** Beside the board, above the keypad's buttons. */
  Panel?(props: PlayPartProps<L, W>): ComponentChildren;
  /** Over the board, and the same size. */
  Overlay?(props: PlayPartProps<L, W>): ComponentChildren;
  /** Further buttons in the pause menu and under the results. */
  MenuExtras?(props: PlayPartProps<L, W>): ComponentChildren;
  /** Shown on winning the last level. */
  Ending?(props: { app: AppGame }): ComponentChildren;
}

/** A game's own parts of the play screen are rendered again whenever the attempt changes. */
export interface PlayPartProps<L extends Level, W extends World> {
  readonly attempt: Attempt<L, W>;
}

/** What a screen under `#/GAME/SCREEN/...` is given. */
export interface ScreenProps {
  readonly app: AppGame;
  readonly params: readonly string[];
}
