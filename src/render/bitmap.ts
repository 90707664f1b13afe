import type { World } from "../engine/world.ts";
import { ART_SIZE, type Painter, type Palette, restingFrame, type Scene, type Sprite } from "./scene.ts";

export type Rgb = readonly [number, number, number];

export function toRgb(colour: string): Rgb {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Paints into RGBA bytes, one for each art pixel, with no browser. */
export class Bitmap implements Painter {
  opacity = 1;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  private readonly inks = new Map<string, Rgb>();

  constructor(
    readonly width: number,
    readonly height: number,
    readonly palette: Palette,
  ) {
    this.data = new Uint8ClampedArray(width * height * 4);
  }

  sprite(art: Sprite, x: number, y: number, mirrored = false): void {
    const left = Math.round(x * ART_SIZE);
    const top = Math.round(y * ART_SIZE);
    art.forEach((row, down) => {
      for (let across = 0; across < row.length; across++) {
        const ink = row[mirrored ? row.length - 1 - across : across];
        if (ink !== ".") this.plot(this.colourOf(ink), left + across, top + down);
      }
    });
  }

  fill(ink: string, x: number, y: number, width: number, height: number): void {
    const colour = this.colourOf(ink);
    for (let down = Math.round(y * ART_SIZE); down < Math.round((y + height) * ART_SIZE); down++) {
      for (let across = Math.round(x * ART_SIZE); across < Math.round((x + width) * ART_SIZE); across++) {
        this.plot(colour, across, down);
      }
    }
  }

  private colourOf(ink: string): Rgb {
    let colour = this.inks.get(ink);
    if (!colour) {
      if (!this.palette[ink]) throw new Error(`The palette has no ink "${ink}".`);
      colour = toRgb(this.palette[ink]);
      this.inks.set(ink, colour);
    }
    return colour;
  }

  private plot(colour: Rgb, x: number, y: number): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const at = (y * this.width + x) * 4;
    for (let channel = 0; channel < 3; channel++) {
      this.data[at + channel] += (colour[channel] - this.data[at + channel]) * this.opacity;
    }
    this.data[at + 3] = 255;
  }
}

export function paintSprite(art: Sprite, palette: Palette, mirrored = false): Bitmap {
  const bitmap = new Bitmap(art[0]?.length ?? ART_SIZE, art.length, palette);
  bitmap.sprite(art, 0, 0, mirrored);
  return bitmap;
}

/** The whole level as it stands. */
export function paintWorld<W extends World>(scene: Scene<W>, world: W, palette: Palette): Bitmap {
  const { width, height } = scene.size(world);
  const bitmap = new Bitmap(width * ART_SIZE, height * ART_SIZE, palette);
  bitmap.fill(" ", 0, 0, width, height);
  scene.drawStill(bitmap, world);
  scene.drawMoving(bitmap, restingFrame(world));
  return bitmap;
}
