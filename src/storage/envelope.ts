/** How a record sits in the database or a backup: under `kind/id`, with its version. */
import * as v from "valibot";
import { KINDS, type Kind } from "./records.ts";

const Envelope = v.object({ version: v.number(), data: v.unknown() });

export type Opened = { readonly data: unknown } | { readonly fault: "damaged" | "newer" };

export const keyOf = (kind: Kind<unknown>, id: string): string => `${kind.name}/${id}`;

export const kindOf = (key: string): Kind<unknown> | undefined => KINDS.find(({ name }) => key.startsWith(`${name}/`));

export const seal = (kind: Kind<unknown>, data: unknown): v.InferOutput<typeof Envelope> => ({
  version: kind.version,
  data,
});

export function unseal(key: string, stored: unknown): Opened {
  const kind = kindOf(key);
  if (!v.is(Envelope, stored)) return { fault: "damaged" };
  if (!kind || stored.version > kind.version) return { fault: "newer" };
  const parsed = v.safeParse(kind.schema, stored.data);
  return parsed.success && stored.version === kind.version ? { data: parsed.output } : { fault: "damaged" };
}

/** A record that could not be read is moved under `aside/ID/` and its old key before that key is used again. */
export const asideKey = (key: string, id: string): string => `aside/${id}/${key}`;

export const keyBeforeAside = (key: string): string | undefined => /^aside\/[^/]+\/(.*)$/s.exec(key)?.[1];
