/** Vite bundles each worker alone, with a copy of the simulation in it. These workers share the app's files instead. */
import { basename, dirname } from "node:path";
import type { Plugin, Rolldown } from "vite";

const QUERY = "?shared-worker";

/** `import url from "./worker.ts?shared-worker"` gives the address of a module worker. */
export const workersThatShare: Plugin = {
  name: "workers-that-share",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(QUERY)) return undefined;
    const path = id.slice(0, -QUERY.length);
    const url =
      this.environment.mode === "build"
        ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: path })}`
        : JSON.stringify(`/@fs/${path}`);
    return `export default ${url};`;
  },
};

/** What needs a module: the page as it starts, a later part of the app, or a worker, which is named by its folder. */
function usersOf(id: string, graph: Rolldown.ChunkingContext): Set<string> {
  const [users, reached] = [new Set<string>(), new Set([id])];
  for (const module of reached) {
    const { importers = [], dynamicImporters = [] } = graph.getModuleInfo(module) ?? {};
    if (module.endsWith(".html")) users.add("page");
    else if (module.endsWith("worker.ts")) users.add(basename(dirname(module)));
    else if (dynamicImporters.length > 0) users.add("app");
    for (const importer of importers) reached.add(importer);
  }
  return users;
}

/** Keeps what a worker imports out of the files that touch the DOM, and what only workers need out of the page's. */
export function fileForWorkers(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const users = [...usersOf(id, graph)].sort();
  if (users.every((user) => user === "page" || user === "app")) return undefined;
  return users.includes("page") ? "simulation" : `for-${users.join("-")}`;
}
