import type { Area } from "./area.ts";
import { ART_SIZE, type Painter, type Palette, type Size, type Sprite } from "./scene.ts";

const spriteIds = new WeakMap<Sprite, number>();
let spriteCount = 0;

const stir = (hash: number, value: number): number => Math.imul((hash ^ value) + (hash >>> 15), 0x9e3779b1);

/** A painter that keeps only a hash of what lands on each tile, to find where one picture differs from the last. */
export class DamageFinder implements Painter {
  opacity = 1;
  palette: Palette = {};
  private size: Size = { width: 0, height: 0 };
  private hashes = new Int32Array();

  /** The tiles that `draw` paints differently from last time, if any. The size must be the same for that to hold. */
  find(size: Size, palette: Palette, draw: (painter: Painter) => void): Area | undefined {
    const before = this.hashes;
    Object.assign(this, { size, palette, opacity: 1, hashes: new Int32Array(size.width * size.height) });
    draw(this);
    let area: Area | undefined;
    this.hashes.forEach((hash, index) => {
      if (hash === before[index]) return;
      const x = index % size.width;
      const y = (index - x) / size.width;
      area ??= { left: x, top: y, right: x, bottom: y };
      area.left = Math.min(area.left, x);
      area.right = Math.max(area.right, x + 1);
      area.bottom = y + 1;
    });
    return area;
  }

  sprite(art: Sprite, x: number, y: number, mirrored = false): void {
    if (!spriteIds.has(art)) spriteIds.set(art, spriteCount++);
    const id = (spriteIds.get(art) as number) * 2 + Number(mirrored);
    this.mark(~id, x, y, art[0].length / ART_SIZE, art.length / ART_SIZE);
  }

  fill(ink: string, x: number, y: number, width: number, height: number): void {
    this.mark(ink.charCodeAt(0), x, y, width, height);
  }

  private mark(what: number, x: number, y: number, width: number, height: number): void {
    const { hashes, size } = this;
    let mark = stir(stir(1, what), this.opacity * 256);
    mark = stir(stir(stir(stir(mark, x * 256), y * 256), width * 256), height * 256);
    for (let row = Math.max(0, Math.floor(y)); row < Math.min(y + height, size.height); row++) {
      for (let column = Math.max(0, Math.floor(x)); column < Math.min(x + width, size.width); column++) {
        hashes[row * size.width + column] = stir(hashes[row * size.width + column], mark);
      }
    }
  }
}
