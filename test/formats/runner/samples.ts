import fc from "fast-check";
import { cleanName } from "../../../src/formats/name.ts";
import { anySize } from "../../support/runner-sizes.ts";

/** A sound level that uses every tile but the false brick. */
export const ROPEWALK = [
  "...S........................",
  "...S........................",
  "...S....$...................",
  "#########H..................",
  ".........H----------...$....",
  ".........H..........#####H##",
  ".........H...............H..",
  ".........H...............H..",
  "....$....H.......0.......H..",
  "##H#########################",
  "##H#########################",
  "..H.........................",
  "..H.........................",
  "..H.........................",
  "..H.....&.......$...........",
  "@@@@@@@@@@@@@@@@@@@@@@@@@@@@",
];

export const ropewalk = { name: "Ropewalk", rules: "standard", rows: ROPEWALK };

/** A level from a small map, which goes in the top left corner of solid wall. */
export function corner(map, rules = "standard") {
  const lines = map.trim().split(/\s+/);
  return { name: "", rules, rows: Array.from({ length: 16 }, (_, y) => (lines[y] ?? "").padEnd(28, "@")) };
}

const anyRow = (width: number) =>
  fc.oneof(
    fc.string({ unit: fc.constantFrom(...".#@H-S$X&0"), minLength: width, maxLength: width }),
    fc.constantFrom(...".#@H-S$X&0").map((tile) => tile.repeat(width)),
  );

const namePiece = fc.constantFrom(
  "rules: classic",
  "Rules=",
  "size: ",
  "8x6",
  "28x16",
  "rule ",
  "classic",
  "1983",
  ";",
  "\\",
  " ",
  "\n",
  "\u00a0",
  "\x1a",
  "…",
  "\ud83c",
);

export const anyTypedName = fc.oneof(fc.string({ unit: "binary", maxLength: 40 }), fc.string({ unit: namePiece }));

/** Any draft that the editor could hold. */
export const anyLevel = fc.record(
  {
    name: anyTypedName.map(cleanName),
    rules: fc.constantFrom("standard", "classic", "1983"),
    rows: anySize.chain(({ width, height }) => fc.array(anyRow(width), { minLength: height, maxLength: height })),
  },
  { noNullPrototype: true },
);

/** A file's problems, but for the warnings that a name or password only looks like a directive. */
export const faultsIn = (file) =>
  [...file.problems, ...file.entries.flatMap(({ problems }) => problems)].filter(
    ({ code }) => code !== "near-directive" && code !== "unknown-rules" && code !== "unknown-size",
  );
