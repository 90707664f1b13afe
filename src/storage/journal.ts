/**
 * A page that is closed, or finds storage full, cannot wait for IndexedDB. So every change is first noted in
 * `localStorage`, which is synchronous, and whichever tab gets it into the database tears up the note.
 */
import * as v from "valibot";
import type { Change } from "./entry.ts";
import { seal, unseal } from "./envelope.ts";

export type NotePad = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

const PREFIX = "gold-runner/changes/";
/** Where version 1 left whole records. */
const OLD_PREFIX = "gold-runner/unwritten/";

const Note = v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), v.unknown()])));
export type Note = v.InferOutput<typeof Note>;

export class Journal {
  /** Even asking for `localStorage` can throw. */
  constructor(private readonly pad: () => NotePad) {}

  /** Returns the note's name. */
  note(id: string, changes: readonly Change[]): string {
    const name = PREFIX + id;
    this.ifPossible((pad) => pad.setItem(name, JSON.stringify(changes.map(([key, entry]) => [key, seal(key, entry)]))));
    return name;
  }

  tearUp(name: string): void {
    this.ifPossible((pad) => pad.removeItem(name));
  }

  /** The changes that any tab has yet to write, by note. A note from a newer version is left for it. */
  unwritten(): [string, Change[]][] {
    return this.notes(PREFIX).flatMap(([name, note]): [string, Change[]][] => {
      const changes = note.map(([key, stored]) => [key, unseal(key, stored)]);
      return changes.every(([, entry]) => entry) ? [[name, changes as unknown as Change[]]] : [];
    });
  }

  oldNotes(): [string, Note][] {
    return this.notes(OLD_PREFIX);
  }

  private notes(prefix: string): [string, Note][] {
    const found: [string, Note][] = [];
    this.ifPossible((pad) => {
      const names = Array.from({ length: pad.length }, (_, index) => pad.key(index) ?? "");
      for (const name of names.filter((one) => one.startsWith(prefix)).sort()) {
        const parsed = v.safeParse(Note, pad.getItem(name));
        if (parsed.success) found.push([name, parsed.output]);
      }
    });
    return found;
  }

  /** This is only a second chance, so where it is denied or full there is nothing more to do. */
  private ifPossible(action: (pad: NotePad) => void): void {
    try {
      action(this.pad());
    } catch {}
  }
}
