import { GROUND_LEGEND, isInside, isWalkable, type PitsLevel, Tile } from "../../components/pits.ts";
import { MAX_PROGRAM_BYTES, MAX_PROGRAMS, type SwitchProgram } from "../../components/pits-program.ts";
import type { Point } from "../../engine/game.ts";
import { goalOf } from "../../systems/pits/sokoban.ts";
import { error, tilesWith } from "../checking.ts";
import type { Problem } from "../level-format.ts";
import { capEachKind, firstOfKind } from "../problem-caps.ts";
import { byteLength, checkProgram, sizeOf } from "./program.ts";

export interface PitsProblem extends Problem {
  /** Which of the level's programs is at fault, and where in its own text. */
  readonly inProgram?: { readonly index: number; readonly line: number; readonly column: number };
}

const warning = (code: string, message: string, tile?: Point): Problem => ({
  severity: "warning",
  code,
  message,
  tile,
});

const statementsOf = (level: PitsLevel): SwitchProgram["statements"] =>
  level.programs.flatMap(({ statements }) => statements);

function checkStart(level: PitsLevel): Problem[] {
  const starts = tilesWith(level.objects, "@");
  if (starts.length !== 1) {
    return [error("start-count", `A level needs exactly one player (@), and this has ${starts.length}.`, starts[1])];
  }
  const [{ x, y }] = starts;
  if (isWalkable(GROUND_LEGEND[level.ground[y][x]])) return [];
  return [error("start-ground", "The player starts in water or empty space; put floor under him.", { x, y })];
}

function checkLimits({ programs }: PitsLevel): Problem[] {
  if (programs.length > MAX_PROGRAMS) {
    return [
      error("program-count", `A level can have ${MAX_PROGRAMS} programs at most, and this has ${programs.length}.`),
    ];
  }
  const bytes = programs.reduce((sum, { text }) => sum + byteLength(text), 0);
  return bytes > MAX_PROGRAM_BYTES ? [error("program-size", "A level's programs can be 64 kB at most in all.")] : [];
}

function checkGoal(level: PitsLevel): Problem[] {
  // A program that ends the level or changes the map may put any of this right.
  if (statementsOf(level).some(({ command }) => command === "END" || command === "MAP" || command === "APPEAR"))
    return [];
  const plates = tilesWith(level.ground, "o");
  if (plates.length === 0) return [error("no-goal", "Nothing wins this level: add a plate, or a program with END#.")];
  const { decoration, startsSolved } = goalOf(level);
  const needed = plates.length - decoration.length;
  const barrels = tilesWith(level.objects, "$").filter(({ x, y }) => level.ground[y][x] !== ":");
  if (barrels.length < needed) {
    return [error("too-few-barrels", `Each plate needs a barrel: plates ${needed}, barrels ${barrels.length}.`)];
  }
  const sealed = "This plate is walled off from the player, so it is decoration and needs no barrel.";
  const problems = firstOfKind(decoration, (tile) => warning("sealed-plate", sealed, tile));
  if (startsSolved || plates.every(({ x, y }) => level.objects[y][x] === "$")) {
    const when = startsSolved ? "only after a push, with all of them back" : "on its first turn";
    problems.push(warning("already-won", `Every plate already has a barrel, so the level is won ${when}.`));
  }
  return problems;
}

function checkSupport(level: PitsLevel): Problem[] {
  const message = "This barrel or box is over empty space, and is gone before play begins.";
  const floating = tilesWith(level.objects, "$x").filter(({ x, y }) => level.ground[y][x] === ":");
  return firstOfKind(floating, (tile) => warning("no-ground", message, tile));
}

/** Whether any program might put a switch or a sign somewhere, by placing one or by moving a sign. */
function mayAddTriggers(level: PitsLevel): boolean {
  const isTrigger = (tile: unknown): boolean =>
    typeof tile !== "number" || tile === Tile.Sign || (tile >= Tile.Switch && tile <= Tile.BlueLock);
  return statementsOf(level).some(
    (statement) =>
      statement.command === "TPORT" ||
      ("changes" in statement && statement.changes.some(({ tile }) => isTrigger(tile))),
  );
}

function checkPlacing(level: PitsLevel, index: number, mayWake: boolean): Problem[] {
  const { x, y } = level.programs[index].tile;
  if (!isInside(sizeOf(level), x, y)) return [error("program-off-level", "That square is not on the level.")];
  if (level.programs.slice(index + 1).some(({ tile }) => tile.x === x && tile.y === y)) {
    return [error("program-repeated", "A later program is on the same square, and runs instead of this one.")];
  }
  const isLive = mayWake || "s123".includes(level.ground[y][x]) || level.objects[y][x] === "?";
  return isLive ? [] : [warning("idle-program", "There is no switch or sign here, so this never runs.")];
}

function checkPrograms(level: PitsLevel): PitsProblem[] {
  const mayWake = mayAddTriggers(level);
  return level.programs.slice(0, MAX_PROGRAMS).flatMap(({ tile, text }, index) => {
    const problems = [...checkPlacing(level, index, mayWake), ...checkProgram(text, sizeOf(level))];
    return problems.map(({ severity, code, message, line = 1, column = 1 }) => ({
      severity,
      code,
      message: `Program ${tile.x + 1},${tile.y + 1}: ${message}`,
      tile,
      inProgram: { index, line, column },
    }));
  });
}

export function checkLevel(level: PitsLevel): PitsProblem[] {
  const ofTheMap = [checkStart, checkLimits, checkGoal, checkSupport].flatMap((check) => check(level));
  return [...ofTheMap, ...capEachKind(checkPrograms(level))];
}

export function whyUnplayable(level: PitsLevel): string | undefined {
  return [...checkStart(level), ...checkLimits(level)][0]?.message;
}
