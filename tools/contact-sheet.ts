/** `npx tsx tools/contact-sheet.ts LEVELS.TXT OUT.png [COLUMNS]` draws every level of a file on one sheet, in the game's art. */
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { defaultStart } from "../src/engine/game.ts";
import { readLevelText } from "../src/formats/runner/reader.ts";
import { runnerGame } from "../src/games/runner.ts";
import { paintWorld } from "../src/render/bitmap.ts";
import { runnerScene } from "../src/render/runner/scene.ts";

const GAP = 12;
const BACKGROUND = 0x60;

const [file, out, perRow = "5"] = process.argv.slice(2);
const columns = Number(perRow);
const entries =
  out && Number.isInteger(columns) && columns > 0 ? readLevelText(readFileSync(file, "utf8")).entries : [];
if (entries.length === 0) {
  console.error("Give a file with levels in it, the picture to write, and optionally the levels in a row.");
  process.exit(2);
}

const pictures = entries.map(({ level }, index) =>
  paintWorld(runnerScene, runnerGame.createWorld(level, defaultStart(runnerGame)), runnerScene.palette(index)),
);
const across = GAP + Math.max(...pictures.map(({ width }) => width));
const down = GAP + Math.max(...pictures.map(({ height }) => height));
const sheet = new PNG({ width: across * columns, height: down * Math.ceil(pictures.length / columns) });
sheet.data.fill(Buffer.from([BACKGROUND, BACKGROUND, BACKGROUND, 0xff]));
for (const [index, { width, height, data }] of pictures.entries()) {
  const picture = Object.assign(new PNG({ width, height }), { data: Buffer.from(data.buffer) });
  const [left, top] = [across * (index % columns), down * Math.floor(index / columns)];
  PNG.bitblt(picture, sheet, 0, 0, width, height, left + GAP / 2, top + GAP / 2);
}
writeFileSync(out, PNG.sync.write(sheet));
