/** Everything that is stored, as one JSON file. */
import * as v from "valibot";
import { InputError } from "../engine/input-error.ts";
import { hashText } from "../formats/hash.ts";
import type { Raw } from "./database.ts";
import type { Edit } from "./entry.ts";
import { asideKey, dataIn, keyBeforeAside, seal, Versioned } from "./envelope.ts";
import { MARK } from "./marks.ts";
import { kindOf } from "./records.ts";
import type { Store } from "./store.ts";
import { isOldKind, type OldRecords, oldDataIn } from "./version-1.ts";

const FORMAT = "gold-runner-backup";
const VERSION = 2;
/** About the longest text that a browser can hold. */
export const MAX_BACKUP_BYTES = 500 * 1024 * 1024;
const PUNCTUATION_BYTES = 64;

const Heading = v.object({ format: v.literal(FORMAT), version: v.number() });
const Records = v.record(v.string(), v.unknown());
const Body = v.object({ records: Records, unreadable: Records });

const TOO_NEW = "This backup was made by a newer version of the game; update the game, then restore it.";
const NOT_OURS = "This file is not a Gold Runner backup, so nothing was changed.";

/** Records from outside today's store, sorted by what can be done with them. */
export interface Found {
  readonly current: Edit[];
  /** Each map has a key only once. A record that was set aside may share its key with another, and stands alone. */
  readonly old: OldRecords[];
  readonly unreadable: Raw;
}

export function sortRecords(raw: Iterable<readonly [string, unknown]>): Found {
  const found: Found = { current: [], old: [new Map()], unreadable: new Map() };
  for (const [place, stored] of raw) {
    const key = keyBeforeAside(place) ?? place;
    const [data, oldData] = [dataIn(key, stored), oldDataIn(key, stored)];
    if (data !== undefined) found.current.push({ key, data });
    else if (oldData === undefined) found.unreadable.set(place, stored);
    else if (found.old[0].has(key) || key !== place) found.old.push(new Map([[key, oldData]]));
    else found.old[0].set(key, oldData);
  }
  return found;
}

/** Throws an `InputError` rather than make a file that would not bring everything back. */
export function writeBackup(store: Store): string {
  if (!store.hasRead) {
    throw new InputError("The browser's storage cannot be read, so a backup would be empty. Reload, and try again.");
  }
  const records = store
    .all()
    .filter(([key]) => kindOf(key) !== MARK)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, { data }]) => [key, seal(key, { data })] as const);
  const unreadable = JSON.stringify(Object.fromEntries(store.foreign.peek()));
  const parts = records.map(([key, sealed]) => `${JSON.stringify(key)}:${JSON.stringify(sealed)}`);
  const heading = `"format":"${FORMAT}","version":${VERSION}`;
  // Measured in pieces, since too long a string cannot even be made.
  if (new Blob([heading, ...parts, unreadable]).size + parts.length + PUNCTUATION_BYTES > MAX_BACKUP_BYTES) {
    throw new InputError(
      "There is too much here for one backup. Export the largest packs, remove them, and try again.",
    );
  }
  return `{${heading},"records":{${parts}},"unreadable":${unreadable}}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      text.includes(FORMAT) ? "This backup is cut off or damaged, so nothing was changed." : NOT_OURS,
    );
  }
}

function faultIn(key: string, stored: unknown): string {
  const knownVersion = isOldKind(key) ? 1 : (kindOf(key)?.version ?? 0);
  if (v.is(Versioned, stored) && stored.version > knownVersion) return TOO_NEW;
  return `The record "${key.slice(0, 60)}" in this backup is damaged, so nothing was changed.`;
}

/** Checks a whole backup of any version. Throws an `InputError` if any part is wrong. */
export function readBackup(text: string): Found {
  const backup = parseJson(text);
  if (!v.is(Heading, backup)) throw new InputError(NOT_OURS);
  if (backup.version > VERSION) throw new InputError(TOO_NEW);
  if (!v.is(Body, backup)) throw new InputError("This backup has lost its records, so nothing was changed.");
  const { current, old, unreadable: faulty } = sortRecords(Object.entries(backup.records));
  for (const [key, stored] of faulty) throw new InputError(faultIn(key, stored));
  // What the version that made the file could not read, this one may.
  const more = sortRecords(Object.entries(backup.unreadable));
  const unreadable: Raw = new Map();
  for (const [key, stored] of more.unreadable) {
    unreadable.set(keyBeforeAside(key) ? key : asideKey(key, hashText(JSON.stringify(stored))), stored);
  }
  return { current: [...current, ...more.current], old: [...old, ...more.old], unreadable };
}
