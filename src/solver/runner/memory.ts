import { Frontier } from "../frontier.ts";
import { HashTable } from "../hash-table.ts";
import { MAX_NODES, Tree } from "../tree.ts";
import { STEP_KINDS } from "./steps.ts";

/** All the large arrays. */
export interface Memory {
  readonly tree: Tree;
  readonly frontier: Frontier;
  readonly seen: HashTable;
}

let shared: Memory | undefined;

/** One serves every search, or a pack's worth could pile up waiting for the collector. */
export function searchMemory(): Memory {
  shared ??= { tree: new Tree(), frontier: new Frontier(MAX_NODES * STEP_KINDS), seen: new HashTable(19) };
  return shared;
}
