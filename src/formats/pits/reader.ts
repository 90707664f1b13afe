import { GROUND_LEGEND, type Legend, OBJECT_LEGEND, type PitsLevel } from "../../components/pits.ts";
import type { Point } from "../../engine/game.ts";
import type { LevelEntry, LevelFile, Problem } from "../level-format.ts";
import { MAX_LEVELS } from "../limits.ts";
import { CONTINUATION } from "./body.ts";
import type { PitsProblem } from "./checker.ts";
import { withPrograms } from "./program.ts";
import { unquote } from "./quoting.ts";
import { type Alphabet, locateInRows, note, type Span, tooLarge, withKnownCharacters } from "./reading.ts";

type LayerName = "ground" | "objects";

function alphabetOf(name: LayerName, legend: Legend, nothing: string): Alphabet {
  const symbols = Object.keys(legend);
  return {
    unknown: new RegExp(`[^${symbols.join("")}]`, "g"),
    nothing,
    allowed: `the ${name} characters ${symbols.join(" ")}`,
  };
}

const LAYERS: Record<LayerName, Alphabet> = {
  ground: alphabetOf("ground", GROUND_LEGEND, ":"),
  objects: alphabetOf("objects", OBJECT_LEGEND, "."),
};

/** One level's lines, sorted by what they are. */
interface Block {
  readonly title: string | undefined;
  readonly line: number;
  /** How far the whole level is indented. */
  readonly margin: number;
  readonly ground: Span[];
  readonly objects: Span[];
  readonly programs: { tile: Point; lines: Span[] }[];
  password: string;
  readonly problems: Problem[];
}

/** Also takes near misses, such as `[Object layer]`. */
export function layerNamedBy(line: string): LayerName | undefined {
  const word = /^\[?(ground|object)s?(?: layer)?\]?(?: ?[:=])?$/i.exec(line.trim())?.[1].toLowerCase();
  return word === "object" ? "objects" : (word as LayerName | undefined);
}

const indentOf = (line: string): number => line.length - line.trimStart().length;

function spanFrom(text: string, line: number, margin: number): Span {
  const start = Math.min(margin, indentOf(text));
  return { text: text.slice(start).trimEnd(), line, column: start + 1 };
}

/** Takes a `program` or `password` line into a block. */
function readSetting(block: Block, text: string, line: number): Span[] | undefined {
  const password = /^\s*password[:=]?\s*(.*)$/i.exec(text);
  const program = /^\s*program[\s:=]+(\d{1,4})\s*,\s*(\d{1,4})\s*/i.exec(text);
  if (password) {
    block.password = unquote(password[1].trim());
    // A password that begins so is stored in just this way, so the mark cannot be dropped.
    if (/^[:=] /.test(password[1])) {
      const message = `The password includes the "${password[1][0]}"; write only "password" and a space before it.`;
      note(block.problems, { severity: "warning", code: "near-directive", message, line, column: 1 });
    }
  } else if (program) {
    const lines = [{ text: text.slice(program[0].length).trimEnd(), line, column: program[0].length + 1 }];
    block.programs.push({ tile: { x: Number(program[1]) - 1, y: Number(program[2]) - 1 }, lines });
    return lines;
  } else {
    const message = 'A program line needs its column and row first, as in "program 6,2 TEXT#{Hello.}".';
    note(block.problems, { severity: "error", code: "program-line", message, line, column: 1 });
  }
  return undefined;
}

function strayLine(block: Block | undefined, text: string, line: number): Problem {
  if (block && /^[.:#?I$x@o~=^>v<s123rgbyRGB]+$/.test(text.trim())) {
    const message = 'This row is in no layer: take out the blank line above it, or put "ground" or "objects" there.';
    return { severity: "error", code: "stray-row", message, line, column: 1 };
  }
  return {
    severity: "warning",
    code: "skipped-text",
    message: "This line is part of no level, and was skipped.",
    line,
  };
}

function splitBlocks(lines: readonly string[], maxLevels: number, problems: Problem[]): Block[] {
  const blocks: Block[] = [];
  let title: string | undefined;
  let rows: Span[] | undefined;
  let programLines: Span[] | undefined;
  for (const [index, text] of lines.entries()) {
    const [line, trimmed, layer] = [index + 1, text.trim(), layerNamedBy(text)];
    let block = blocks.at(-1);
    if (block && programLines && trimmed !== "" && indentOf(text) > block.margin) {
      programLines.push(spanFrom(text, line, block.margin + CONTINUATION.length));
      continue;
    }
    programLines = undefined;
    if (layer) {
      if (!block || block[layer].length > 0 || (title !== undefined && !rows)) {
        block = {
          title,
          line,
          margin: indentOf(text),
          ground: [],
          objects: [],
          programs: [],
          password: "",
          problems: [],
        };
        if (blocks.push(block) > maxLevels) break;
      }
      [title, rows] = [undefined, block[layer]];
    } else if (trimmed.startsWith(";")) {
      if (trimmed !== ";") title = unquote(trimmed.slice(1).trim());
    } else if (trimmed === "" || trimmed.startsWith("```")) {
      if (rows?.length) rows = undefined;
    } else if (block && /^(program|password)\b/i.test(trimmed)) {
      [title, rows, programLines] = [undefined, undefined, readSetting(block, text, line)];
    } else if (block && rows) {
      title = undefined;
      rows.push(spanFrom(text.replaceAll("…", "..."), line, block.margin));
    } else {
      note(problems, strayLine(block, text, line));
    }
  }
  return blocks;
}

function readLayer(block: Block, name: LayerName, width: number, height: number): string[] {
  if (block[name].length < height) {
    const message = `The ${name} layer has ${block[name].length} of this level's ${height} rows; the rest are empty.`;
    note(block.problems, { severity: "warning", code: "short-layer", message, line: block.line, column: 1 });
  }
  return Array.from({ length: height }, (_, y) => {
    const row: Span | undefined = block[name][y];
    return (row ? withKnownCharacters(row, LAYERS[name], block.problems) : "").padEnd(width, LAYERS[name].nothing);
  });
}

function locate(block: Block, problem: PitsProblem): Problem {
  if (!problem.inProgram) return locateInRows(problem, block.objects, block.line);
  const { index, line, column } = problem.inProgram;
  const { lines } = block.programs[index];
  const span = lines[line - 1] ?? lines[0];
  return { ...problem, line: span.line, column: span.column + column - 1 };
}

function readBlock(block: Block, number: number, problems: Problem[]): LevelEntry<PitsLevel>[] {
  const width = [...block.ground, ...block.objects].reduce((widest, row) => Math.max(widest, row.text.length), 1);
  const height = Math.max(block.ground.length, block.objects.length, 1);
  const refusal = tooLarge({ width, height }, block.line);
  if (refusal) {
    problems.push(refusal);
    return [];
  }
  const layers = {
    ground: readLayer(block, "ground", width, height),
    objects: readLayer(block, "objects", width, height),
  };
  const sources = block.programs.map(({ tile, lines }) => ({
    tile,
    text: unquote(lines.map(({ text }) => text).join("\n")),
  }));
  const level = withPrograms({ name: block.title ?? `Level ${number}`, ...layers, password: block.password }, sources);
  return [{ level, problems: block.problems, locate: (problem) => locate(block, problem) }];
}

/** Reads levels in the game's own two-layer form. */
export function readLayeredLevels(lines: readonly string[], maxLevels = MAX_LEVELS): LevelFile<PitsLevel> {
  const problems: Problem[] = [];
  const blocks = splitBlocks(lines, maxLevels, problems);
  if (blocks.length > maxLevels) return { entries: [], problems, isOverLimit: true };
  const entries = blocks.flatMap((block, index) => readBlock(block, index + 1, problems));
  return { entries, problems };
}
