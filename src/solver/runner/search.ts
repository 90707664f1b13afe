import { COLUMNS, cellAt, GoldState, ROW, type RunnerWorld, Stance } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import { Status, statusOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import { HashTable, mix } from "../hash-table.ts";
import { Queue } from "../queue.ts";
import { MAX_NODES, Tree, wordsOf } from "../tree.ts";
import { LAST_STEP, playStep } from "./steps.ts";
import { survey, UNREACHED } from "./survey.ts";

export const P = { gold: 10, dist: 1, stranded: 40, tile: 10, spot: 10, first: 40000, carried: 10 };

const tree = new Tree();
const queue = new Queue(MAX_NODES);
const seen = new HashTable(20);
const visits = new HashTable(19);
const outlooks = new HashTable(18);

function outlook(world: RunnerWorld): number {
  const { Gold, Tally } = world.components;
  const distance = survey(world);
  let nearest = UNREACHED;
  let stranded = 0;
  if (Tally.goldLeft[0] === 0) {
    for (let x = 0; x < COLUMNS; x++) nearest = Math.min(nearest, distance[cellAt(x, 0)]);
    if (nearest === UNREACHED) stranded++;
  }
  for (const piece of world.gold) {
    if (Gold.state[piece] !== GoldState.Lying) continue;
    const far = distance[Gold.cell[piece]];
    if (far === UNREACHED) stranded++;
    nearest = Math.min(nearest, far);
  }
  return 1 + (stranded << 10) + (nearest === UNREACHED ? 20 : nearest);
}

function rank(world: RunnerWorld, salt: number): number {
  const { Position, Motion, Gold, Hole, Guard, Tally, Digger, Carrier } = world.components;
  const { runner } = world;
  const cell = Position.cell[runner];
  let gold = 0;
  for (const piece of world.gold) if (Gold.cell[piece] !== 0) gold ^= mix(1, Gold.cell[piece]);
  let holes = 0;
  let near = 0;
  let times = 0;
  for (const hole of world.holes) {
    const at = Hole.cell[hole];
    if (at === 0) continue;
    const key = mix(2, at);
    holes ^= key;
    times ^= mix(key, Hole.ticksLeft[hole] >> 3);
    if (Math.abs((at & 31) - (cell & 31)) <= 3 && Math.abs((at >> 5) - (cell >> 5)) <= 2) near ^= key;
  }
  const goldLeft = Tally.goldLeft[0];
  const place = mix(mix(gold, goldLeft), cell * 8 + Motion.stance[runner]);
  let state = mix(mix(place, times), Position.offsetX[runner] * 256 + Position.offsetY[runner]);
  state = mix(state, Digger.ticksLeft[runner] * 32 + Digger.waitTicks[runner]);
  let carried = 0;
  for (const guard of world.guards) {
    state = mix(state, Position.cell[guard] * 8 + Motion.stance[guard] + ((Guard.ticksLeft[guard] >> 3) << 16));
    state = mix(
      state,
      ((Position.offsetX[guard] + Position.offsetY[guard]) >> 4) + ((Carrier.ticksLeft[guard] >> 3) << 8),
    );
    if (Carrier.gold[guard] !== 0) carried++;
    if (Motion.stance[guard] === Stance.Trapped && Math.abs(Position.cell[guard] - ROW - cell) < 3)
      near ^= mix(3, Position.cell[guard]);
  }
  if (seen.visit(state) > 0) return -1;
  const key = mix(place, holes);
  let view = outlooks.get(key);
  if (view === 0) {
    view = outlook(world);
    outlooks.set(key, view);
  }
  const stranded = view >> 10;
  const tile = visits.visit(mix(goldLeft * 1024 + cell, stranded));
  const spot = visits.visit(mix(place, near));
  return (
    P.gold * goldLeft +
    P.carried * carried +
    P.dist * (view & 1023) +
    P.stranded * stranded +
    P.tile * Math.log2(1 + tile) +
    P.spot * Math.log2(1 + spot) +
    (mix(state, salt) & 255) / 64
  );
}

export function search(world: RunnerWorld, budget: Budget): Move[] | undefined {
  const state = wordsOf(world);
  const start = state.slice();
  const parent = state.slice();
  outlooks.clear();
  for (let round = 0; !budget.isSpent; round++) {
    const limit = P.first * 2 ** round;
    tree.plant(start);
    seen.clear();
    visits.clear();
    queue.size = 0;
    queue.push(0, 0);
    while (queue.size > 0 && tree.size < limit && tree.hasRoomFor(LAST_STEP + 1) && !budget.isSpent) {
      const node = queue.pop();
      tree.restore(node, parent);
      for (let action = 0; action <= LAST_STEP; action++) {
        state.set(parent);
        const ticks = playStep(world, action);
        if (ticks === 0) continue;
        budget.count(world.components.Tally.goldLeft[0]);
        if (statusOf(world) === Status.Won) return [...tree.pathTo(node), { action, ticks }];
        if (statusOf(world) === Status.Lost) continue;
        const value = rank(world, round);
        if (value >= 0) queue.push(tree.add(node, action, ticks, state), value);
      }
    }
    if (queue.size === 0) break;
  }
  return undefined;
}
