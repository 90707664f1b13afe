import type { Plugin } from "vite";

export const ART_PREFIX = "\0art:";
const UNPACKER = "\0unpack-art";

/** A template literal that starts a line and is a call's first argument, with no escapes or substitutions. */
const LITERAL = /(?<=\()`\n((?:[^`\\$]|\$(?!\{))*)`/g;

/** Frames of one size, side by side, as one run of pixels: frame after frame, row after row. */
export function pack(art: string): { pixels: string; width: number; height: number } | undefined {
  const lines = art.trim().split("\n");
  const rows = lines.map((line) => line.trim().split(/ +/));
  const width = rows[0][0].length;
  if (rows.some((row) => row.length !== rows[0].length || row.some(({ length }) => length !== width))) return undefined;
  return { pixels: rows[0].flatMap((_, frame) => rows.map((row) => row[frame])).join(""), width, height: rows.length };
}

/** Gives back the art, without its indent. Its source goes into the app, so it may use nothing from outside. */
export function unpack(pixels: string, width: number, height: number): string {
  const lines: string[][] = Array.from({ length: height }, () => []);
  for (let at = 0; at < pixels.length; at += width) lines[(at / width) % height].push(pixels.slice(at, at + width));
  return lines.map((line) => line.join(" ")).join("\n");
}

/** Moves the text of sprites out of the code into modules of its own. Packed and together, it gzips a third smaller. */
export const packedArt: Plugin = {
  name: "packed-art",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/render\/.*\.ts$/, code: "(`\n" },
    handler(code) {
      const imports = [`import unpackArt from ${JSON.stringify(UNPACKER)};`];
      const body = code.replace(LITERAL, (literal, art: string) => {
        const packed = pack(art);
        if (!packed) return literal;
        const name = `packedArt${imports.length}`;
        imports.push(`import ${name} from ${JSON.stringify(ART_PREFIX + Buffer.from(packed.pixels).toString("hex"))};`);
        return `unpackArt(${name}, ${packed.width}, ${packed.height})`;
      });
      return { code: imports.join("") + body, map: null };
    },
  },
  resolveId: { filter: { id: new RegExp(`^(${ART_PREFIX}|${UNPACKER})`) }, handler: (id) => id },
  load: {
    filter: { id: new RegExp(`^(${ART_PREFIX}|${UNPACKER})`) },
    handler(id) {
      if (id === UNPACKER) return `export default ${unpack}`;
      return `export default ${JSON.stringify(Buffer.from(id.slice(ART_PREFIX.length), "hex").toString())}`;
    },
  },
};
