import opentype from "opentype.js";
import type { Sprite } from "../src/render/scene.ts";
import { inkAt } from "../src/render/sprite-edits.ts";
import { GLYPHS } from "./font-glyphs.ts";

/** Font units to a pixel. An em is ten pixels: one of air, seven for a capital and two for a tail. */
const PIXEL = 100;
const CAP_HEIGHT = 7;

const MISSING: Sprite = ["#####", "#...#", "#...#", "#...#", "#...#", "#...#", "#####"];

type Corner = readonly [x: number, y: number];
type Edge = readonly [from: Corner, to: Corner];

/** Every side of a pixel that faces a clear one, running anticlockwise round the ink. */
function edgesOf(art: Sprite): Edge[] {
  const edges: Edge[] = [];
  const isInk = (x: number, y: number): boolean => inkAt(art, x, y) === "#";
  for (let y = 0; y < art.length; y++) {
    for (let x = 0; x < art[y].length; x++) {
      if (!isInk(x, y)) continue;
      const corner = (index: number): Corner => [x + [0, 0, 1, 1, 0][index], y + [0, 1, 1, 0, 0][index]];
      [isInk(x - 1, y), isInk(x, y + 1), isInk(x + 1, y), isInk(x, y - 1)].forEach((covered, side) => {
        if (!covered) edges.push([corner(side), corner(side + 1)]);
      });
    }
  }
  return edges;
}

/** Joins edges into closed loops. With no edge between two inked pixels, no hairline can show there. */
function loopsOf(art: Sprite): Corner[][] {
  const edges = edgesOf(art);
  const loops: Corner[][] = [];
  while (edges.length > 0) {
    const loop: Corner[] = [];
    for (let next = 0; next >= 0; ) {
      const [[from, [x, y]]] = edges.splice(next, 1);
      loop.push(from);
      const isClosed = x === loop[0][0] && y === loop[0][1];
      next = isClosed ? -1 : edges.findIndex(([start]) => start[0] === x && start[1] === y);
    }
    loops.push(loop);
  }
  return loops;
}

function isTurn(_: Corner, index: number, loop: readonly Corner[]): boolean {
  const before = loop[(index + loop.length - 1) % loop.length];
  const after = loop[(index + 1) % loop.length];
  return before[0] !== after[0] && before[1] !== after[1];
}

function glyphOf(art: Sprite, unicode?: number): opentype.Glyph {
  const path = new opentype.Path();
  for (const loop of loopsOf(art)) {
    loop.filter(isTurn).forEach(([x, y], index) => {
      path[index === 0 ? "moveTo" : "lineTo"](x * PIXEL, (CAP_HEIGHT - y) * PIXEL);
    });
    path.close();
  }
  const name = unicode === undefined ? ".notdef" : `uni${unicode.toString(16).toUpperCase().padStart(4, "0")}`;
  return new opentype.Glyph({ name, unicode, path, advanceWidth: (art[0].length + 1) * PIXEL });
}

function checksum(file: Buffer, start: number, length: number): number {
  const padded = Buffer.concat([file.subarray(start, start + length), Buffer.alloc(3)]);
  let sum = 0;
  for (let at = 0; at < length; at += 4) sum = (sum + padded.readUInt32BE(at)) >>> 0;
  return sum;
}

/** opentype.js always stamps the `head` table with the time, which would make every build differ. */
function withoutDates(file: Buffer): Buffer {
  const record = file.indexOf("head");
  const head = file.readUInt32BE(record + 8);
  const adjustment = head + 8;
  file.fill(0, head + 20, head + 36);
  file.writeUInt32BE(0, adjustment);
  file.writeUInt32BE(checksum(file, head, file.readUInt32BE(record + 12)), record + 4);
  file.writeUInt32BE((0xb1b0afba - checksum(file, 0, file.length)) >>> 0, adjustment);
  return file;
}

/** The lettering as an OpenType file. */
export function buildFont(): Buffer {
  const glyphs = [...GLYPHS].map(([character, art]) => ({ art, unicode: character.charCodeAt(0) }));
  glyphs.sort((a, b) => a.unicode - b.unicode);
  const font = new opentype.Font({
    familyName: "Gold Runner",
    styleName: "Regular",
    unitsPerEm: 10 * PIXEL,
    ascender: 8 * PIXEL,
    descender: -2 * PIXEL,
    glyphs: [glyphOf(MISSING), ...glyphs.map(({ art, unicode }) => glyphOf(art, unicode))],
  });
  return withoutDates(Buffer.from(font.toArrayBuffer()));
}
