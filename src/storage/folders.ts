import { batch, type Signal, signal } from "@preact/signals-core";
import type { Entry } from "./entry.ts";

interface Folder {
  readonly entries: Map<string, Entry>;
  readonly revision: Signal<number>;
}

/** Records by folder. Whoever reads a folder follows it, and hears nothing of the others. */
export class Folders {
  private readonly folders = new Map<string, Folder>();

  /** By name, and not to be kept. */
  list(path: string): ReadonlyMap<string, Entry> {
    const { entries, revision } = this.folderAt(path);
    revision.value;
    return entries;
  }

  get(key: string): Entry | undefined {
    const [path, name] = split(key);
    return this.list(path).get(name);
  }

  /** Every record by key, following none. */
  *all(): Generator<[string, Entry]> {
    for (const [path, { entries }] of this.folders)
      for (const [name, entry] of entries) yield [`${path}/${name}`, entry];
  }

  show(keys: Iterable<string>, entryAt: (key: string) => Entry | undefined): void {
    const changed = new Set<Folder>();
    for (const key of keys) {
      const [path, name] = split(key);
      const [folder, entry] = [this.folderAt(path), entryAt(key)];
      if (folder.entries.get(name)?.data !== entry?.data) changed.add(folder);
      if (entry) folder.entries.set(name, entry);
      else folder.entries.delete(name);
    }
    batch(() => {
      for (const { revision } of changed) revision.value = revision.peek() + 1;
    });
  }

  private folderAt(path: string): Folder {
    let folder = this.folders.get(path);
    if (!folder) {
      folder = { entries: new Map(), revision: signal(0) };
      this.folders.set(path, folder);
    }
    return folder;
  }
}

function split(key: string): [path: string, name: string] {
  const slash = key.lastIndexOf("/");
  return [key.slice(0, slash), key.slice(slash + 1)];
}
