import { PNG } from "pngjs";
import type { World } from "../engine/world.ts";
import { paintWorld } from "../render/bitmap.ts";
import type { Scene } from "../render/scene.ts";

/** Picture pixels along the side of an art pixel. */
const SCALE = 2;

/** The whole level as it stands, as a PNG file. */
export function screenshot(scene: Scene, world: World, levelIndex: number): Uint8Array {
  const art = paintWorld(scene, world, scene.palette(levelIndex));
  const png = new PNG({ width: art.width * SCALE, height: art.height * SCALE });
  const artPixels = new Uint32Array(art.data.buffer);
  const pixels = new Uint32Array(png.width * png.height).map((_, at) => {
    const x = Math.floor((at % png.width) / SCALE);
    const y = Math.floor(at / png.width / SCALE);
    return artPixels[y * art.width + x];
  });
  png.data = Buffer.from(pixels.buffer);
  return PNG.sync.write(png);
}
