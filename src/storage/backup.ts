/** Everything that is stored, as one JSON file. */
import * as v from "valibot";
import { InputError } from "../engine/input-error.ts";
import { hashText } from "../formats/hash.ts";
import type { Edit } from "./database.ts";
import { asideKey, keyBeforeAside, kindOf, seal, unseal } from "./envelope.ts";
import type { Kind } from "./records.ts";
import { mergeEdit, type Store } from "./store.ts";

const FORMAT = "gold-runner-backup";
const VERSION = 1;
export const MAX_BACKUP_BYTES = 64 * 1024 * 1024;

const Heading = v.object({ format: v.literal(FORMAT), version: v.number() });
const Records = v.record(v.string(), v.unknown());
const Body = v.object({ records: Records, unreadable: Records });

const TOO_NEW = "This backup was made by a newer version of the game; update the game, then restore it.";

export function writeBackup(store: Store): string {
  const records = store.entries().map(([key, data]) => [key, seal(kindOf(key) as Kind<unknown>, data)]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    records: Object.fromEntries(records.sort(([a], [b]) => (a < b ? -1 : 1))),
    unreadable: Object.fromEntries(store.unreadable),
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      text.includes(FORMAT)
        ? "This backup is cut off or damaged, so nothing was changed."
        : "This file is not a Gold Runner backup, so nothing was changed.",
    );
  }
}

/** Checks a whole backup, and returns the edits that merge it in. Throws an `InputError` if any part is wrong. */
export function readBackup(text: string): Edit[] {
  const backup = parseJson(text);
  if (!v.is(Heading, backup)) throw new InputError("This file is not a Gold Runner backup, so nothing was changed.");
  if (backup.version > VERSION) throw new InputError(TOO_NEW);
  if (!v.is(Body, backup)) throw new InputError("This backup has lost its records, so nothing was changed.");
  const merges = Object.entries(backup.records).map(([key, stored]) => {
    const opened = unseal(key, stored);
    if ("data" in opened) return mergeEdit(key, opened.data);
    if (opened.fault === "newer") throw new InputError(TOO_NEW);
    throw new InputError(`The record "${key.slice(0, 60)}" in this backup is damaged, so nothing was changed.`);
  });
  const asides = Object.entries(backup.unreadable).map(([key, stored]) => ({
    key: keyBeforeAside(key) ? key : asideKey(key, hashText(JSON.stringify(stored))),
    apply: (current: unknown) => current ?? stored,
  }));
  return [...merges, ...asides];
}
