import { COLUMNS, cellAt, GoldState, ROW, type RunnerWorld, Stance } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import { Status, statusOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import { HashTable, mix } from "../hash-table.ts";
import { QUEUES, Queues } from "../queue.ts";
import { MAX_NODES, Tree, wordsOf } from "../tree.ts";
import { LAST_STEP, playStep } from "./steps.ts";
import { survey, UNREACHED } from "./survey.ts";

export const P = { dist: 1, stranded: 10, spot: 10, nx: 3, up: 2, down: 2, pl: 8, holes: 1, first: 1e9, carried: 1, pow: 1.5, fifo: 0, tile: 0, gn: 3 };

const tree = new Tree();
const queues = new Queues(MAX_NODES);
const effort = new Int32Array(QUEUES);
let stage = 0;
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
  let near = 0; let count = 0;
  let times = 0;
  for (const hole of world.holes) {
    const at = Hole.cell[hole];
    if (at === 0) continue;
    const key = mix(2, at);
    holes ^= key;
    times ^= mix(key, Hole.ticksLeft[hole] >> 3);
    if (Math.abs((at & 31) - (cell & 31)) <= P.nx && (at >> 5) - (cell >> 5) <= P.down && (cell >> 5) - (at >> 5) <= P.up) near ^= key;
 count++;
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
  stage = Math.min(QUEUES - 1, goldLeft * 2 + P.carried * carried + (stranded ? P.stranded + stranded * 4 : 0));
  if (P.gn) for (const guard of world.guards) {
    const at = Position.cell[guard];
    const dx = (at & 31) - (cell & 31), dy = (at >> 5) - (cell >> 5);
    if (Math.abs(dx) + Math.abs(dy) <= P.gn && Motion.stance[guard] !== Stance.Buried) near = (near + mix(4, Math.sign(dx) * 3 + Math.sign(dy))) | 0;
  }
  spotKey = mix(mix(place, near), stage);
  placeKey = mix(place, stage);
  tileKey = mix(stage * 1024 + cell, 0);
  return P.dist * (view & 1023) + P.holes * count;
}
let spotKey = 0, placeKey = 0, tileKey = 0, spots = 0;
const spotIds = new HashTable(20);
const head = new Int32Array(MAX_NODES), tail = new Int32Array(MAX_NODES), nextNode = new Int32Array(MAX_NODES), tries = new Int32Array(MAX_NODES), base = new Float32Array(MAX_NODES), placeOf = new Int32Array(MAX_NODES), tileOf = new Int32Array(MAX_NODES), queuedAt = new Int32Array(MAX_NODES);
function rankOf(spot: number): number {
  return Math.round(base[spot] + P.spot * Math.log2(1 + tries[spot]) + P.pl * Math.log2(1 + visits.get(placeOf[spot])) + P.tile * Math.log2(1 + visits.get(tileOf[spot])));
}
function enqueue(queue: number, spot: number): void {
  queuedAt[spot] = rankOf(spot);
  queues.push(queue, queuedAt[spot], spot);
}
function offer(node: number, value: number): void {
  let spot = spotIds.get(spotKey);
  if (spot === 0) {
    spot = ++spots;
    spotIds.set(spotKey, spot);
    head[spot] = -1;
    tries[spot] = 0;
    placeOf[spot] = placeKey;
    tileOf[spot] = tileKey;
  }
  base[spot] = value;
  if (head[spot] < 0) { enqueue(stage, spot); nextNode[node] = -1; head[spot] = tail[spot] = node; return; }
  if (P.fifo === 1 || (P.fifo === 2 && (mix(node, 5) & 64))) { nextNode[tail[spot]] = node; nextNode[node] = -1; tail[spot] = node; }
  else { nextNode[node] = head[spot]; head[spot] = node; }
}
function take(queue: number): number {
  for (;;) {
    const spot = queues.pop(queue);
    if (rankOf(spot) > queuedAt[spot]) { enqueue(queue, spot); continue; }
    const node = head[spot];
    head[spot] = nextNode[node];
    tries[spot]++;
    visits.visit(placeOf[spot]);
    visits.visit(tileOf[spot]);
    if (head[spot] >= 0) enqueue(queue, spot);
    return node;
  }
}

function chooseQueue(): number {
  let best = -1;
  let least = Infinity;
  let place = 0;
  for (let queue = 0; queue < QUEUES; queue++) {
    if (queues.sizes[queue] === 0) continue;
    const cost = (effort[queue] + 1) * (++place) ** P.pow;
    if (cost >= least) continue;
    least = cost;
    best = queue;
  }
  return best;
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
    queues.clear();
    effort.fill(0);
    spotIds.clear(); spots = 0; world.bytes.set(new Uint8Array(start.buffer)); offer(0, rank(world, 0));
    let queue = 0;
    for (let turn = 0; tree.size < limit && tree.hasRoomFor(LAST_STEP + 1) && !budget.isSpent; turn++) {
      if (turn % 16 === 0 || queues.sizes[queue] === 0) queue = chooseQueue();
      if (queue < 0) return undefined;
      effort[queue]++;
      const node = take(queue);
      tree.restore(node, parent);
      for (let action = 0; action <= LAST_STEP; action++) {
        state.set(parent);
        const ticks = playStep(world, action);
        if (ticks === 0) continue;
        budget.count(world.components.Tally.goldLeft[0]);
        if (statusOf(world) === Status.Won) return [...tree.pathTo(node), { action, ticks }];
        if (statusOf(world) === Status.Lost) continue;
        const value = rank(world, round);
        if (value >= 0) offer(tree.add(node, action, ticks, state), value);
      }
    }
  }
  return undefined;
}
