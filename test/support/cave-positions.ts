import fc from "fast-check";
import { advance } from "../../src/engine/game.ts";
import { isPlaying, Status, statusOf } from "../../src/engine/world.ts";
import { caveGame } from "../../src/games/cave.ts";
import { openCave } from "./cave.ts";

/**
 * Every position in play that any actions lead to, by the real rules and nothing else, and whether each can be won.
 * Undefined if there are more than `limit`.
 */
function everyPosition(world, limit) {
  const { Position, Satchel, Terrain, Rock } = world.components;
  const columns = [Position.x, Position.y, Satchel.dynamite, Terrain.tile, Rock.motion];
  const positions = new Map();
  function note() {
    const key = columns.map((column) => String.fromCharCode.apply(null, column)).join("");
    if (!positions.has(key)) positions.set(key, { bytes: world.bytes.slice(), parents: [], canWin: false });
    return positions.get(key);
  }

  const winners = new Set();
  const first = note();
  for (const position of positions.values()) {
    if (positions.size > limit) break;
    for (const action of caveGame.actions.keys()) {
      world.bytes.set(position.bytes);
      advance(caveGame, world, action);
      if (isPlaying(world)) note().parents.push(position);
      else if (statusOf(world) === Status.Won) winners.add(position);
    }
  }
  for (const position of winners) {
    position.canWin = true;
    for (const parent of position.parents) winners.add(parent);
  }
  world.bytes.set(first.bytes);
  return positions.size > limit ? undefined : [...positions.values()];
}

const cells = fc.constantFrom("...#####$!", "..####$$!", "....######$!!").map((mix) => fc.constantFrom(...mix));

/** A small cave that is not at rest, with the miner anywhere, and every position of it. */
export const anyExploredCave = fc
  .tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 7 }), cells)
  .chain(([width, height, unit]) =>
    fc.tuple(
      fc.constant(width),
      fc.array(unit, { minLength: width * height, maxLength: width * height }),
      fc.nat(width * height - 1),
    ),
  )
  .map(([width, symbols, start]) => {
    const level = {
      name: "",
      rows: symbols
        .with(start, "&")
        .join("")
        .match(RegExp(`.{${width}}`, "g")),
    };
    return { level, positions: everyPosition(openCave(level), 1500), toString: () => level.rows.join(" ") };
  })
  .filter(({ positions }) => positions !== undefined);
