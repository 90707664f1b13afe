import type { ComponentChildren } from "preact";
import type { Level } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import type { GameInput } from "../input/game-input.ts";
import type { Pack } from "../library/pack.ts";
import type { PlayRules } from "../play/rules.ts";
import type { Session } from "../play/session.ts";
import type { EditorSpec } from "./editor/spec.ts";
import type { GameLook } from "./game-look.ts";
import type { Reading } from "./kit/readings.tsx";
import type { Lens } from "./play/lens.ts";

/** A game in the app: a part for each kind of reader. Code that needs one part takes that part alone. */
export interface AppGame<L extends Level = Level, W extends World = World> {
  readonly id: string;
  /** For the library and a game in progress. */
  readonly rules: PlayRules<L, W>;
  readonly input: GameInput;
  readonly look: GameLook<W>;
  readonly views: GameViews<L, W>;
}

/** What a game adds to the shared screens. */
export interface GameViews<L extends Level = Level, W extends World = World> {
  /** Switches on the settings screen, off by default. Read them with `optionOf`. */
  readonly options?: readonly { readonly name: string; readonly label: string }[];
  /** The bar above the board. */
  readings(session: Session<L, W>): Reading[];
  /** Shown with the time on winning. */
  results?(session: Session<L, W>): Reading[];
  /** By letter, shortcuts on the title screen. Each is given the level that is chosen there. */
  readonly titleKeys?: Readonly<Record<string, (choice: { app: AppGame; pack: Pack; index: number }) => unknown>>;
  /** Fetches the views that the end of a level needs, so that its dialog opens whole. */
  preload?(): void;
  createSolver?(): Worker;
  /** With a level maker, a game has a daily level and Endless. */
  createMaker?(): Worker;
  loadEditor?(): Promise<EditorSpec<L>>;

  /** `ruleSet` names the rules of the level at hand, in a game that has more than one set. */
  Help(props: { look: GameLook; ruleSet?: string }): ComponentChildren;
  /** Further buttons on the title screen. */
  TitleExtras?(props: { app: AppGame }): ComponentChildren;
  /** Beside the board, above the keypad's buttons. */
  Panel?(props: PlayProps<L, W>): ComponentChildren;
  /** Over the board, and the same size. */
  Overlay?(props: PlayProps<L, W>): ComponentChildren;
  /** Further buttons in the pause menu and under the results. */
  MenuExtras?(props: PlayProps<L, W>): ComponentChildren;
  /** The caption during a lesson or a hint. */
  Guide?(props: PlayProps<L, W>): ComponentChildren;
  /** Says what a puzzle has to say beside the board, or else shows its children. */
  Advice?(props: PlayProps<L, W> & { children: ComponentChildren }): ComponentChildren;
  /** What one of the format's rule sets means to a player. */
  RuleSetNote?(props: { name: string }): ComponentChildren;
  /** Where the points of a won arcade level came from, ending with their total. */
  Tally?(props: PlayProps<L, W>): ComponentChildren;
  /** Shown on winning the last level of a chapter. */
  ChapterEnding?(props: ChapterEndingProps): ComponentChildren;
  /** Shown once every level has been won. */
  Ending?(props: { look: GameLook }): ComponentChildren;
}

export interface ChapterEndingProps {
  readonly look: GameLook;
  readonly packId: string;
  readonly levelIndex: number;
  /** As `7 of 18`. */
  readonly medals: string;
}

/** What every part of the play screen is given. */
export interface PlayProps<L extends Level = Level, W extends World = World> {
  readonly app: AppGame<L, W>;
  readonly session: Session<L, W>;
  readonly lens: Lens;
  /** Does what the key for a command would. */
  tap(command: string): void;
}

/** What a screen under `#/GAME/SCREEN/...` is given. */
export interface ScreenProps {
  readonly app: AppGame;
  readonly params: readonly string[];
}
