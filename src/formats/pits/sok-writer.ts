/** Writes a series in the SOK format, for Sokoban programs. */
import type { PitsLevel } from "../../components/pits.ts";
import type { Win } from "../../engine/replay.ts";
import { pitsGame } from "../../games/pits.ts";
import { goalOf, isSokoban, withinWalls } from "../../systems/pits/sokoban.ts";
import type { Exported, Exporter } from "../level-format.ts";
import { EXPORT_MARK } from "../limits.ts";
import type { Steps } from "../steps.ts";
import { whyUnplayable } from "./checker.ts";
import { toLurd } from "./lurd.ts";
import { couldBeTitle } from "./sokoban-titles.ts";

const LINE_LENGTH = 70;

function squareOf(ground: string, object: string): string {
  if (object === "#" || object === "I") return "#";
  return (ground === "o" ? ".*+" : ground === "." ? " $@" : "   ")[".$@".indexOf(object)];
}

/** Whether the player is kept from the level's edge and from empty space, as other programs require. */
function isClosed(squares: string, { ground }: PitsLevel): boolean {
  const [width, floors] = [ground[0].length, ground.join("")];
  const isEdge = (at: number): boolean => at < width || at >= squares.length - width || (at + 1) % width < 2;
  return !withinWalls(squares, width, /[@+]/g).some((isIn, at) => isIn && (floors[at] === ":" || isEdge(at)));
}

/** The board's rows, or else why Sokoban has no such board. */
function boardOf(level: PitsLevel): string[] | string {
  if (!isSokoban(level)) return "has more than walls, barrels and plates";
  if (whyUnplayable(level)) return "cannot be started";
  const full = level.objects.map((row, y) =>
    Array.from(row, (object, x) => squareOf(level.ground[y][x], object)).join(""),
  );
  const squares = full.join("");
  const spare = squares.split("$").length - squares.split(/[.+]/).length;
  if (!/[.+*]/.test(squares) || (spare !== 0 && spare !== -goalOf(level).decoration.length)) {
    return "does not have one barrel for each plate";
  }
  // Boxes on goals can be an edge too, as long as nothing but the board's own floor lies beyond them.
  const isEdgedWithBoxes = isClosed(squares.replaceAll("*", "#"), level) && !level.ground.join("").includes(":");
  if (!isClosed(squares, level) && !isEdgedWithBoxes) return "is not closed by walls";
  const drawn = full.slice(
    full.findIndex((row) => row.trim()),
    full.findLastIndex((row) => row.trim()) + 1,
  );
  const margin = Math.min(...drawn.map((row) => row.search(/\S|$/)));
  const rows = drawn.map((row) => row.slice(margin).trimEnd() || "-");
  // A line is a row only if it begins with an edge.
  return rows.some((row) => /^ *[$.]/.test(row)) ? "has a barrel or a plate outside its walls" : rows;
}

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

function sectionOf(name: string, number: number, rows: readonly string[], lurd: string | undefined): string {
  const title = oneLine(name) || `Level ${number}`;
  // Any name is safe after `Title:`, but on a line of its own it could pass for a row, a note or moves.
  const isSafe =
    couldBeTitle(title) &&
    /^[\p{L}\p{N}][^#:]*$/u.test(title) &&
    !/^([lurd\d\s()*]+|[bp\W\d_]+|(ground|object).*)$/i.test(title);
  const solution = lurd ? ["", "Solution", ...(lurd.match(new RegExp(`.{1,${LINE_LENGTH}}`, "g")) ?? [])] : [];
  return [isSafe || /^\d+$/.test(title) ? title : number, "", ...rows, `Title: ${title}`, ...solution].join("\n");
}

function* write(
  title: string,
  levels: readonly (PitsLevel | undefined)[],
  bestOf: (level: PitsLevel) => Win | undefined,
): Steps<Exported> {
  const sections: string[] = [];
  const leftOut: Exported["leftOut"][number][] = [];
  let solutions = 0;
  for (const [index, level] of levels.entries()) {
    const board = level ? boardOf(level) : "cannot be read";
    if (typeof board === "string") leftOut.push({ index, reason: board });
    else if (level) {
      const best = bestOf(level);
      const lurd = best && toLurd(level, { seed: best.seed, carry: pitsGame.defaultCarry }, best.moves);
      if (lurd) solutions++;
      sections.push(sectionOf(level.name, index + 1, board, lurd));
    }
    yield;
  }
  const text = `${[`${EXPORT_MARK}\nCollection: ${oneLine(title)}`, ...sections].join("\n\n")}\n`;
  return { text, levels: sections.length, solutions, leftOut };
}

export const sokExporter: Exporter<PitsLevel> = { name: "SOK", ending: ".sok", write };
