import { Tile, tileAt } from "../../src/components/cave.ts";
import { COMMON_ACTIONS, STEP_X, STEP_Y } from "../../src/engine/game.ts";
import { tickOf } from "../../src/engine/world.ts";
import { openCave, run } from "./cave.ts";

/** The first step to the nearest wanted tile through the fewest rocks, up to `sticks`, never blasting beside gold. */
function firstStep(world, from, wanted, sticks, directions) {
  const seen = new Set();
  let frontier = [{ ...from, first: undefined }];
  for (let blasts = 0; blasts <= sticks; blasts++) {
    const behindRock = [];
    for (const { x, y, first } of frontier) {
      if (seen.has(y * world.width + x)) continue;
      seen.add(y * world.width + x);
      if (wanted.includes(tileAt(world, x, y))) return first;
      const beside = directions.map((way) => ({ x: x + STEP_X[way], y: y + STEP_Y[way], first: first ?? way }));
      const isSafe = beside.every((next) => tileAt(world, next.x, next.y) !== Tile.Gold);
      for (const next of beside) {
        const tile = tileAt(world, next.x, next.y);
        if (tile === Tile.Rock && isSafe) behindRock.push(next);
        if (tile !== Tile.Rock && tile !== Tile.Edge) frontier.push(next);
      }
    }
    frontier = behindRock;
  }
  return undefined;
}

/**
 * Always goes for the nearest gold. With none to walk to, it fetches dynamite and blasts the shortest way to some,
 * stepping into each gap at once. `directions` breaks ties; a `hoarder` takes dynamite whenever that is nearer.
 */
export function playGreedily(level, directions, hoarder) {
  const world = openCave(level);
  let state = run(world, "");
  const prizes = hoarder ? [Tile.Gold, Tile.Dynamite] : [Tile.Gold];
  for (let idle = 0; state.status === "playing" && idle < world.height; ) {
    if (tickOf(world) > 5000) throw new Error("The greedy miner is going round in circles.");
    const { player, dynamite } = state;
    const way =
      firstStep(world, player, prizes, 0, directions) ??
      firstStep(world, player, [Tile.Dynamite], 0, directions) ??
      firstStep(world, player, [Tile.Gold, Tile.Dynamite], dynamite, directions);
    const isBlocked = way !== undefined && tileAt(world, player.x + STEP_X[way], player.y + STEP_Y[way]) === Tile.Rock;
    state = run(world, `${isBlocked ? "blast" : ""} ${COMMON_ACTIONS[way ?? 0]}`);
    idle = way === undefined ? idle + 1 : 0;
  }
  return state;
}
