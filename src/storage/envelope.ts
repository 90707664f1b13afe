/** How a record sits in the database: with its version, and checked on the way out. */
import * as v from "valibot";
import type { Entry } from "./entry.ts";
import { Count, kindOf } from "./records.ts";

export const Versioned = v.object({ version: v.number(), data: v.unknown() });
const Signature = v.object({ stamp: Count, by: v.string(), seen: v.optional(v.record(v.string(), Count)) });

export const seal = <Fields extends { data: unknown }>(key: string, fields: Fields): object => ({
  version: kindOf(key)?.version,
  ...fields,
});

/** A record's data, if it is of today's version and sound. */
export function dataIn(key: string, stored: unknown): unknown {
  const kind = kindOf(key);
  if (!v.is(Versioned, stored) || stored.version !== kind?.version) return undefined;
  const parsed = v.safeParse(kind.schema, stored.data);
  return parsed.success ? parsed.output : undefined;
}

export function unseal(key: string, stored: unknown): Entry | undefined {
  const data = dataIn(key, stored);
  if (data === undefined || !v.is(Signature, stored)) return undefined;
  const { stamp, by, seen } = stored;
  return { data, stamp, by, ...(seen && { seen }) };
}

/** A record that could not be read is moved under `aside/ID/` and its old key before that key is used again. */
export const asideKey = (key: string, id: string): string => `aside/${id}/${key}`;

export const keyBeforeAside = (key: string): string | undefined => /^aside\/[^/]+\/(.*)$/s.exec(key)?.[1];
