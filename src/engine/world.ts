import { addComponent, addEntity, createWorld, query } from "bitecs";
import { createEventLog, type EventLog } from "./events.ts";

type ColumnType =
  Int8ArrayConstructor | Uint8ArrayConstructor | Int16ArrayConstructor | Uint16ArrayConstructor | Int32ArrayConstructor;

/** A component or grid to be allocated: its fields, and how many values each holds. */
export interface Table<Fields extends Record<string, ColumnType> = Record<string, ColumnType>> {
  readonly length: number;
  readonly fields: Fields;
}

export type Layout = Record<string, Table>;

/** The typed arrays that a layout becomes. */
export type Columns<L extends Layout> = {
  readonly [Name in keyof L]: { readonly [Field in keyof L[Name]["fields"]]: L[Name]["fields"][Field]["prototype"] };
};

export const Status = { Playing: 0, Won: 1, Lost: 2 } as const;
export type Status = (typeof Status)[keyof typeof Status];
export const STATUS_NAMES = ["playing", "won", "lost"] as const;

/** Slots of `World.header`, the first bytes of every buffer. */
export const Header = { Tick: 0, Status: 1, Random: 2, Length: 3 } as const;

/** A level in play. Everything that changes is in `bytes`, so copying them saves or restores the game. */
export interface World<Components = unknown> {
  readonly bytes: Uint8Array;
  readonly header: Int32Array;
  readonly components: Components;
  /** What happened in the latest tick. It is emptied before each tick, so it is not state. */
  readonly events: EventLog;
}

/** Entity ids start at 1, so a component's length is its highest id plus one. */
export function table<Fields extends Record<string, ColumnType>>(length: number, fields: Fields): Table<Fields> {
  return { length, fields };
}

const alignedSize = (type: ColumnType, length: number): number => (type.BYTES_PER_ELEMENT * length + 3) & ~3;

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** Makes a bitecs world whose columns are all views into one zeroed buffer. */
export function allocateWorld<L extends Layout>(layout: L, seed: number): World<Columns<L>> {
  const headerSize = alignedSize(Int32Array, Header.Length);
  const sizes = Object.values(layout).flatMap(({ fields, length }) =>
    Object.values(fields).map((type) => alignedSize(type, length)),
  );
  const buffer = new ArrayBuffer(sizes.reduce((sum, size) => sum + size, headerSize));
  let offset = headerSize;
  const components = mapValues(layout, ({ fields, length }) =>
    mapValues(fields, (type) => {
      const column = new type(buffer, offset, length);
      offset += alignedSize(type, length);
      return column;
    }),
  ) as Columns<L>;
  const header = new Int32Array(buffer, 0, Header.Length);
  header[Header.Random] = seed;
  return createWorld({ bytes: new Uint8Array(buffer), header, components, events: createEventLog() });
}

/** Creates an entity. Only at level load: bitecs keeps membership outside the buffer, where no snapshot sees it. */
export function spawn(world: World, ...components: object[]): number {
  const entity = addEntity(world);
  for (const component of components) addComponent(world, entity, component);
  return entity;
}

/** An entity to be made: its components by name, each with the fields that do not start at 0. */
export type Blueprint<Components> = {
  readonly [Name in keyof Components]?: { readonly [Field in keyof Components[Name]]?: number };
};

export function spawnFrom<Components extends Columns<Layout>>(
  world: World<Components>,
  blueprint: Blueprint<Components>,
): void {
  const entity = spawn(world, ...Object.keys(blueprint).map((name) => world.components[name]));
  for (const [name, values] of Object.entries(blueprint)) {
    for (const [field, value] of Object.entries<number>(values)) world.components[name][field][entity] = value;
  }
}

/** The entities that have all these components, in id order. Resolve once, at level load: queries allocate. */
export function entitiesWith(world: World, ...components: object[]): readonly number[] {
  return Array.from(query(world, components)).sort((a, b) => a - b);
}

export const tickOf = (world: World): number => world.header[Header.Tick];

export const statusOf = (world: World): Status => world.header[Header.Status] as Status;

export const isPlaying = (world: World): boolean => world.header[Header.Status] === Status.Playing;

/** Ends the level. The first ending in a tick stands. */
export function endLevel(world: World, status: Status): void {
  if (isPlaying(world)) world.header[Header.Status] = status;
}
