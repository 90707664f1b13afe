import type { VNode } from "preact";
import { DEFAULT_SIDE, MAX_SIDE, type PitsLevel } from "../../../../components/pits.ts";
import { sizeOf } from "../../../../formats/pits/program.ts";
import { legendSprites } from "../../../../render/pits/legend.ts";
import { sprite } from "../../../../render/scene.ts";
import type { Draft } from "../../../editor/draft.ts";
import { TextField } from "../../../editor/fields.tsx";
import { blockBetween, filledRows, frameBetween, setTiles } from "../../../editor/grid.ts";
import { drawSymbols } from "../../../editor/one-layer.ts";
import type { Brush, EditorSpec } from "../../../editor/spec.ts";
import { clearAll, clearTop, erasePrograms, eraseTop, PLAYER, paintGround, paintObject, reshape } from "./layers.ts";
import { ProgramEditor } from "./program-editor.tsx";

const MAX_TEXT_LENGTH = 60;
const COLOURS = ["Red", "Green", "Blue", "Yellow"];

/** The `#` that ends every command. */
const MARKER = sprite("kkkkkkk kkYkYkk kYYYYYk kkYkYkk kYYYYYk kkYkYkk kkkkkkk");

const ground = (symbol: string, label: string): Brush<PitsLevel> => ({
  label,
  art: legendSprites.ground[symbol],
  paint: (level, tiles) => paintGround(level, tiles, symbol),
});

const object = (symbol: string, label: string): Brush<PitsLevel> => ({
  label,
  art: legendSprites.objects[symbol],
  single: symbol === PLAYER,
  paint: (level, tiles) => paintObject(level, tiles, symbol),
});

const family = (symbols: string, kinds: readonly string[], noun: string): Brush<PitsLevel>[] =>
  Array.from(symbols, (symbol, index) => ground(symbol, `${kinds[index]} ${noun}`));

/** A room with one push in it, in the middle of an empty level. */
function starter(): PitsLevel {
  const size = { width: DEFAULT_SIDE, height: DEFAULT_SIDE };
  const corners = [
    { x: 6, y: 7 },
    { x: 14, y: 13 },
  ] as const;
  const floor = setTiles(filledRows(size, ":"), blockBetween(...corners), ".");
  const walls = setTiles(filledRows(size, "."), frameBetween(...corners), "#");
  return {
    name: "",
    ground: setTiles(floor, [{ x: 12, y: 10 }], "o"),
    objects: setTiles(setTiles(walls, [{ x: 8, y: 10 }], PLAYER), [{ x: 10, y: 10 }], "$"),
    programs: [],
    password: "",
  };
}

function Details({ draft }: { draft: Draft<PitsLevel> }): VNode {
  const { password, programs } = draft.level;
  return (
    <>
      <TextField
        label="Password"
        value={password}
        max={MAX_TEXT_LENGTH}
        onChange={(typed) => draft.change({ ...draft.level, password: typed.trim() }, "password")}
      />
      <p class="dim">
        A password is optional, and no secret: winning shows it.
        {programs.length > 0 && " Shifting moves programs and the positions in them, but not numbers for registers."}
      </p>
    </>
  );
}

export const pitsEditor: EditorSpec<PitsLevel> = {
  starter: starter(),
  brushes: [
    ground(".", "Floor"),
    object("#", "Wall"),
    object("$", "Barrel"),
    ground("o", "Plate"),
    object("x", "Box"),
    object(PLAYER, "Start"),
    ground("s", "Switch"),
    object("?", "Sign"),
    {
      label: "Program",
      art: MARKER,
      single: true,
      paint: (level) => level,
      erase: erasePrograms,
      Inspector: ProgramEditor,
    },
    object("I", "Pillar"),
    ground("~", "Water"),
    ground("=", "Sunk box"),
    ...family("^>v<", ["Up", "Right", "Down", "Left"], "arrow"),
    ...family("rgby", COLOURS, "gem"),
    ...family("RGB", COLOURS, "key"),
    ...family("123", COLOURS, "locked switch"),
  ],
  maxNameLength: MAX_TEXT_LENGTH,
  maxSize: { width: MAX_SIDE, height: MAX_SIDE },
  clearings: [
    { label: "Clear top", clear: clearTop },
    { label: "Clear all", clear: clearAll },
  ],
  sizeOf,
  erase: eraseTop,
  reshape,
  drawOver(painter, { objects, programs }) {
    drawSymbols(painter, objects, legendSprites.objects, "$x@");
    for (const { tile } of programs) painter.sprite(MARKER, tile.x, tile.y);
  },
  passwordOf: ({ password }) => password,
  Details,
};
