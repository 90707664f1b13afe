import {
  cellAt,
  GemState,
  GROUND_LEGEND,
  ITEM_NAMES,
  isInside,
  OBJECT_LEGEND,
  PitsAction,
  type PitsLevel,
  type PitsWorld,
  pitsLayout,
  SwitchState,
  Tile,
} from "../components/pits.ts";
import { CARRIED_REGISTERS, REGISTER_COUNT, Register, registerName } from "../components/pits-program.ts";
import { Action, COMMON_ACTIONS, type Game, type Start } from "../engine/game.ts";
import { MAX_SCRIPT_TICKS } from "../engine/script.ts";
import { allocateWorld, Status, spawn, statusOf, tickOf } from "../engine/world.ts";
import { LURD, spellLurd } from "../systems/pits/lurd.ts";
import { noticeRoom, noticesOf, promptOf } from "../systems/pits/notices.ts";
import { settle } from "../systems/pits/objects.ts";
import { activeItemsOf, inventoryOf, tallyOf } from "../systems/pits/readers.ts";
import { objectAt, readRegister, writeRegister } from "../systems/pits/registers.ts";
import { goalOf } from "../systems/pits/sokoban.ts";
import { hasWeight } from "../systems/pits/switches.ts";
import { act } from "../systems/pits/turn.ts";

export { LURD };

function layTiles(world: PitsWorld, level: PitsLevel): void {
  const { Grid, Position, Switches } = world.components;
  Position.cell[world.player] = cellAt(world, 0, 0);
  for (let y = 0; y < world.height; y++) {
    for (let x = 0; x < world.width; x++) {
      const cell = cellAt(world, x, y);
      const object = OBJECT_LEGEND[level.objects[y][x]];
      Grid.ground[cell] = GROUND_LEGEND[level.ground[y][x]];
      if (object === Tile.Player) Position.cell[world.player] = cell;
      else Grid.object[cell] = object;
      settle(world, cell);
    }
  }
  // Weight that is there at the start fires nothing.
  Grid.ground.forEach((ground, cell) => {
    if (ground === Tile.Switch && hasWeight(world, cell)) Switches.state[cell] = SwitchState.Down;
  });
  world.events.count = 0;
}

function createWorld(level: PitsLevel, start: Start): PitsWorld {
  const size = { width: level.ground[0].length, height: level.ground.length };
  const stride = size.width + 2;
  const programs = level.programs.filter(({ tile }) => isInside(size, tile.x, tile.y));
  const base = allocateWorld(pitsLayout(stride * (size.height + 2), noticeRoom(programs)), start.seed);
  const { Position, Walker } = base.components;
  const itemsAtStart: number[] = [];
  const { decoration, startsSolved } = goalOf(level);
  const world: PitsWorld = Object.assign(base, size, {
    stride,
    steps: [0, -1, 1, -stride, stride],
    player: spawn(base, Position, Walker),
    programs: new Map(programs.map((program) => [cellAt({ stride }, program.tile.x, program.tile.y), program])),
    itemsAtStart,
    decoration: new Set(decoration.map(({ x, y }) => cellAt({ stride }, x, y))),
    startsSolved,
  });
  Walker.facing[world.player] = Action.Down;
  for (const [index, register] of CARRIED_REGISTERS.entries()) writeRegister(world, register, start.carry[index] ?? 0);
  itemsAtStart.push(...inventoryOf(world));
  layTiles(world, level);
  return world;
}

function carryOut(world: PitsWorld): number[] {
  const others = CARRIED_REGISTERS.slice(ITEM_NAMES.length).map((register) => readRegister(world, register));
  if (statusOf(world) !== Status.Won) return [...world.itemsAtStart, ...others];
  // Winning switches every gem off, which spends one that has done something.
  const { state } = world.components.Gems;
  const items = inventoryOf(world).map((count, item) =>
    state[item] === GemState.Used ? Math.max(0, count - 1) : count,
  );
  return [...items, ...others];
}

/** What programs have shown so far. */
export interface Transcript {
  readonly messages: string[];
  readonly pictures: string[];
}

/** Adds the latest tick to a transcript. Returns how many characters that was. */
export function transcribe(world: PitsWorld, { messages, pictures }: Transcript): number {
  let length = 0;
  for (const { kind, text } of noticesOf(world)) {
    (kind === "picture" ? pictures : messages).push(text);
    length += text.length;
  }
  return length;
}

/** The game's fields in the command's JSON. */
export function describePit(world: PitsWorld, { messages, pictures }: Transcript) {
  const layer = (tileAt: (cell: number) => number): number[][] =>
    Array.from({ length: world.height }, (_, y) =>
      Array.from({ length: world.width }, (_, x) => tileAt(cellAt(world, x, y))),
    );
  const { moves, pushes } = tallyOf(world);
  const active = activeItemsOf(world);
  return {
    player: { x: readRegister(world, Register.PlayerX), y: readRegister(world, Register.PlayerY) },
    ground: layer((cell) => world.components.Grid.ground[cell]),
    objects: layer((cell) => objectAt(world, cell)),
    registers: Object.fromEntries(
      Array.from({ length: REGISTER_COUNT }, (_, register) => [registerName(register), readRegister(world, register)]),
    ),
    messages: [...messages],
    pictures: [...pictures],
    prompt: promptOf(world),
    gemsOn: ITEM_NAMES.filter((_, item) => active[item]),
    moves,
    pushes,
  };
}

function observer(world: PitsWorld): ReturnType<Game["observer"]> {
  const transcript: Transcript = { messages: [], pictures: [] };
  let seenTick = -1;
  return () => {
    if (tickOf(world) !== seenTick) transcribe(world, transcript);
    seenTick = tickOf(world);
    return describePit(world, transcript);
  };
}

const expandShorthand = (script: string): string | undefined =>
  spellLurd(script, MAX_SCRIPT_TICKS)?.replace(
    /l+|u+|r+|d+/g,
    (run) => `${COMMON_ACTIONS[LURD.indexOf(run[0])]}:${run.length} `,
  );

export const pitsGame: Game<PitsLevel, PitsWorld> = {
  id: "pits",
  rulesVersion: 2,
  ticksPerSecond: 0,
  actions: [...COMMON_ACTIONS, ...ITEM_NAMES, "answer"],
  replyAction: PitsAction.Answer,
  defaultCarry: CARRIED_REGISTERS.map(() => 0),
  createWorld,
  step: act,
  carryOut,
  observer,
  countMoves: ({ components, player }) => components.Walker.moves[player],
  expandShorthand,
};
