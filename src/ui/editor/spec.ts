import type { ComponentChildren } from "preact";
import type { Level, Point } from "../../engine/game.ts";
import type { Painter, Size, Sprite } from "../../render/scene.ts";
import type { Draft } from "./draft.ts";
import type { Movement } from "./grid.ts";

export interface SketchBrief<L extends Level = Level> {
  readonly title: string;
  /** What the drawing is for, in a sentence. */
  readonly purpose: string;
  readonly from: L;
}

export interface InspectorProps<L extends Level> {
  readonly draft: Draft<L>;
  readonly tile: Point;
  onClose(): void;
  /** Lets the author draw on a level without saving it. Resolves to the drawing, or to undefined if it is given up. */
  sketch(brief: SketchBrief<L>): Promise<L | undefined>;
}

/** One button of the palette. */
export interface Brush<L extends Level = Level> {
  readonly label: string;
  readonly art: Sprite;
  /** It marks only the tile where a stroke ends, as a start does. */
  readonly single?: boolean;
  paint(level: L, tiles: readonly Point[]): L;
  /** What erasing does while this brush is chosen, if not the usual. */
  erase?(level: L, tiles: readonly Point[]): L;
  /** A dialog that opens on the tile where a stroke ends. */
  Inspector?(props: InspectorProps<L>): ComponentChildren;
}

/** All that the editor knows of a game. */
export interface EditorSpec<L extends Level = Level> {
  /** What a new level begins as. */
  readonly starter: L;
  readonly brushes: readonly Brush<L>[];
  readonly maxNameLength: number;
  readonly minSize?: Size;
  readonly maxSize: Size;
  /** Rows come and go at the top, not the bottom, so that the floor stays where it is. */
  readonly standsOnFloor?: boolean;
  /** Ways to empty a level. */
  readonly clearings: readonly { readonly label: string; clear(level: L): L }[];
  sizeOf(level: L): Size;
  erase(level: L, tiles: readonly Point[]): L;
  reshape(level: L, size: Size, move: Movement): L;
  /** Draws what the scene's still layer leaves out or disguises. */
  drawOver(painter: Painter, level: L): void;
  /** 1 for each tile, in reading order, that the player can get to. */
  reach?(level: L): Uint8Array;
  /** Asked for before the level is edited, unless it is empty. */
  passwordOf?(level: L): string;
  /** Further fields among the level's details. */
  Details?(props: { draft: Draft<L> }): ComponentChildren;
}
