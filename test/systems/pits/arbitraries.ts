import fc from "fast-check";
import { GROUND_LEGEND, OBJECT_LEGEND } from "../../../src/components/pits.ts";
import { withPrograms } from "../../../src/formats/pits/program.ts";

const SIDE = 4;
const symbolFrom = (symbols) => fc.constantFrom(...symbols);
const fill = (template, ...parts) => fc.tuple(...parts).map((values) => template.replace(/%/g, () => values.shift()));

export const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({
    unit: symbolFrom([...' \n\r\t"\\;:a\u00a0\u200b\ufeff\u2028\ud800\x1a…', "ground", "program 1,1 ", "```"]),
  }),
);

const register = symbolFrom(["R0", "R1", "R3", "R9", "RA", "RO", "RU", "RX", "RY"]);
const target = symbolFrom(["R2", "R3", "R4", "R6", "RA", "RX", "RY"]);
const coordinate = fc.oneof(fc.integer({ min: 1, max: SIDE }), register);
const value = fc.oneof(fc.nat(200), coordinate);
const tile = fc.oneof(symbolFrom([0, 1, 2, 50, 51, 53, 99, 100, 103, 110, 114, 115, 116, 119, 199]), register);

const statement = fc.oneof(
  fill("%#%,%,%", symbolFrom(["MAP", "APPEAR"]), coordinate, coordinate, tile),
  fill("TPORT#%,%=%,%", coordinate, coordinate, coordinate, coordinate),
  fill("%#%,%", symbolFrom(["ADD", "SUB"]), target, value),
  fill("LET#%=%", target, value),
  fill("%#{a&%}", symbolFrom(["TEXT", "INPUT", "PIC"]), register),
  symbolFrom(["SILENT#", "SHAVE#1", "POP#", "IF#RA>9:END#:ENDIF#"]),
);
const branch = fill(
  "%:%:ELSE#:%:ENDIF#",
  fc.oneof(fill("IF#%<%", value, value), fc.constant("IF$#{A}")),
  statement,
  statement,
);
const part = fc.array(fc.oneof(statement, branch), { maxLength: 5 }).map((statements) => statements.join(":"));

export const rightProgram = fill("%:OFF#:%", part, part);

/** Mostly near misses, which reach further into the parser than noise does. */
export const anyProgram = fc.oneof(
  anyText,
  rightProgram,
  fc
    .tuple(rightProgram, fc.nat(80), fc.nat(3), symbolFrom(["", ...":#{},;=*R-9"]))
    .map(([text, at, cut, slip]) => text.slice(0, at) + slip + text.slice(at + cut)),
);

const rowsOf = (symbols, width, height) =>
  fc.array(fc.string({ unit: symbolFrom(symbols), minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });

/** A crowded level with a program on every square. */
export const busyLevel = (program) =>
  fc
    .tuple(
      rowsOf("...ssssss1o~:>v<^gbrR", SIDE, SIDE),
      rowsOf("........$$x?#", SIDE, SIDE),
      fc.array(program, { minLength: SIDE * SIDE, maxLength: SIDE * SIDE }),
    )
    .map(([ground, objects, texts]) =>
      withPrograms(
        {
          name: "Busy",
          ground: ground.with(1, `..${ground[1].slice(2)}`),
          objects: objects.with(1, `.@${objects[1].slice(2)}`),
          password: "",
        },
        texts.map((text, index) => ({ text, tile: { x: index % SIDE, y: Math.floor(index / SIDE) } })),
      ),
    );

/** Anything that an editor could hold. */
export const anyDraft = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .chain(([width, height]) =>
    fc
      .tuple(
        fc.record({
          name: anyText,
          password: anyText,
          ground: rowsOf(Object.keys(GROUND_LEGEND), width, height),
          objects: rowsOf(Object.keys(OBJECT_LEGEND), width, height),
        }),
        fc.array(fc.record({ tile: fc.record({ x: fc.nat(7), y: fc.nat(7) }), text: anyProgram }), { maxLength: 3 }),
      )
      .map(([draft, sources]) => withPrograms(draft, sources)),
  );

export const anyMoves = fc.array(
  fc.record({
    action: fc.oneof(fc.nat(4), fc.nat(4), fc.nat(12), fc.constant(12)),
    ticks: fc.constant(1),
    reply: fc.oneof(fc.constant("a"), fc.constant("2"), anyText),
  }),
  { minLength: 20, maxLength: 60 },
);
