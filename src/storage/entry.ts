/** What every record has in common, whatever its kind. */
import type * as v from "valibot";

export interface Entry<T = unknown> {
  readonly data: T;
  /** When it was made, by a clock that never runs behind anything already stored. Marks are compared with this. */
  readonly stamp: number;
  /** The tab that made it. */
  readonly by: string;
  /** For a kind with rivals: by tab, the stamp of its latest version that this one takes account of. */
  readonly seen?: Readonly<Record<string, number>>;
}

/** A value, not a function: it can be noted down and applied again later, by any tab, without harm. */
export type Change = readonly [key: string, entry: Entry];

/** A change before the store has signed it. Without a stamp it is of now. */
export interface Edit {
  readonly key: string;
  readonly data: unknown;
  readonly stamp?: number;
}

export interface Kind<T> {
  /** Its records' keys are `name/id`. An id may have further slashes, which make folders. */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Above zero if the first should be kept rather than the second. Otherwise the later one is. */
  compare?(first: Entry<T>, second: Entry<T>): number;
  /** Whether two versions, made without knowledge of each other, differ enough that both must be kept. */
  areRivals?(first: T, second: T): boolean;
}

export const keyOf = (kind: Kind<unknown>, id: string): string => (id === "" ? kind.name : `${kind.name}/${id}`);

export const put = <T>(kind: Kind<T>, id: string, data: T, stamp?: number): Edit => ({
  key: keyOf(kind, id),
  data,
  stamp,
});

/** Unique, and in order of making. `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
