import type { Point } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import type { Area, Size } from "./area.ts";

export type { Size };

/** Art pixels along a tile's side. */
export const ART_SIZE = 16;

/** Pixel art as text, of any size. Each character is an ink from the palette, and `.` is clear. */
export type Sprite = readonly string[];

/** Inks by character, as `#rrggbb`. The ink `" "` is the ground behind everything. */
export type Palette = Readonly<Record<string, string>>;

/** Reads a sprite from an indented template literal. */
export function sprite(art: string): Sprite {
  return art.trim().split(/\s+/);
}

/** Reads frames drawn side by side, with spaces between them. */
export function frames(art: string): Sprite[] {
  const lines = art.trim().split("\n");
  const rows = lines.map((line) => line.trim().split(/ +/));
  return rows[0].map((_, frame) => rows.map((row) => row[frame]));
}

/** Something to draw on, measured in tiles: a canvas in the app, a bitmap for thumbnails and the command. */
export interface Painter {
  /** From 0 to 1. Whoever lowers it puts it back. */
  opacity: number;
  /** The inks in use, for a scene whose scenery goes with its palette. */
  readonly palette?: Palette;
  /** Sprites are cached by identity, so make each once, not in every frame. */
  sprite(art: Sprite, x: number, y: number, mirrored?: boolean): void;
  fill(ink: string, x: number, y: number, width: number, height: number): void;
}

/** One instant to draw. */
export interface Frame<W extends World> {
  readonly world: W;
  /** The world a tick earlier. */
  readonly previous: W;
  /** How far the instant is from `previous` (0) to `world` (1). */
  readonly blend: number;
  /** Seconds of unpaused time, for glints and ripples. Stays 0 under reduced motion. */
  readonly seconds: number;
  /** Seconds since the level was won or lost, for its last animation; 0 until then. */
  readonly secondsSinceEnd: number;
}

/** A short animation, centred on the tile where an event happened. */
export interface Effect {
  readonly frames: readonly Sprite[];
  readonly seconds: number;
  /** Tiles that it drifts upwards in that time. */
  readonly rise?: number;
}

/** How one game looks. It reads components and never writes them. */
export interface Scene<W extends World = World> {
  /** `levelIndex` counts from 0, in a pack of any length. */
  palette(levelIndex: number): Palette;
  /** Inks to use in a theme instead of those derived from the palette. */
  readonly themeInks?: { readonly lcd?: Palette; readonly contrast?: Palette };
  /** In tiles. */
  size(world: W): Size;
  /** The tiles worth showing, if a level can have an empty margin. */
  extent?(world: W): Area;
  /** For a view that scrolls: it does so when the whole level would need tiles under this many CSS pixels. */
  minTileSize?(world: W): number;
  /** The tile that a scrolling view keeps in its middle. */
  focus?(frame: Frame<W>): Point;
  /** For a quick game: the view shows more of the way that the player is going. */
  readonly looksAhead?: boolean;
  /** Marks, at the edges of a view that scrolls, what is just out of sight. */
  drawEdges?(painter: Painter, frame: Frame<W>, view: Area): void;
  /** Changes whenever `drawStill` would draw something else. */
  stillStamp(world: W): number;
  drawStill(painter: Painter, world: W): void;
  drawMoving(painter: Painter, frame: Frame<W>): void;
  /** Draws what helps a player at the controls, and has no place in a replay or a picture. */
  drawAids?(painter: Painter, frame: Frame<W>): void;
  /** Draws the player of another run over this one. */
  drawGhost?(painter: Painter, frame: Frame<W>): void;
  /** For a ghost solid enough to hide the player: it goes behind all that moves. */
  readonly isGhostBehind?: boolean;
  /** Sprites that play will soon need, to be scaled while the level waits. Any others are scaled when first drawn. */
  readonly movingSprites?: readonly Sprite[];
  /** By event kind. */
  readonly effects: Readonly<Record<number, Effect>>;
}

export function restingFrame<W extends World>(world: W): Frame<W> {
  return { world, previous: world, blend: 1, seconds: 0, secondsSinceEnd: 0 };
}

export const mix = (from: number, to: number, blend: number): number => from + (to - from) * blend;
