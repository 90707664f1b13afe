/** Deleting leaves a mark on a key or a folder. It outranks every write there that is no later, whenever that arrives. */
import * as v from "valibot";
import { type Edit, type Kind, keyOf } from "./entry.ts";

export const MARK: Kind<true> = { name: "deleted", version: 2, schema: v.literal(true) };

const PREFIX = `${MARK.name}/`;

export const markOn = (path: string): string => PREFIX + path;

/** What a key marks as deleted, if it is a mark's. */
export const pathMarkedBy = (key: string): string | undefined =>
  key.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;

/** Deletes a record, a folder of them or, with no id, a whole kind. */
export const remove = (kind: Kind<unknown>, id = ""): Edit => ({ key: markOn(keyOf(kind, id)), data: true });

/** The keys of all the marks that could bear on a key. */
export function marksOver(key: string): string[] {
  const marks = [markOn(key)];
  for (let end = key.indexOf("/"); end >= 0; end = key.indexOf("/", end + 1)) marks.push(markOn(key.slice(0, end)));
  return marks;
}

export const isUnder = (key: string, path: string): boolean =>
  key.startsWith(path) && (key.length === path.length || key[path.length] === "/");
