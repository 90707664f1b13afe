import type { Rolldown } from "vite";
import { ART_PREFIX } from "./packed-art.ts";

type Graph = Pick<Rolldown.ChunkingContext, "getModuleInfo">;
type Root = "page" | "worker" | "lazy";

/** The kinds of starting point from which static imports lead to a module. */
function rootsOf(id: string, graph: Graph): Set<Root> {
  const roots = new Set<Root>();
  const importers = new Set([id]);
  for (const importer of importers) {
    const info = graph.getModuleInfo(importer);
    if (importer.endsWith(".html")) roots.add("page");
    if (importer.endsWith("/worker.ts") && !importer.startsWith("\0")) roots.add("worker");
    if (info?.dynamicImporters.length) roots.add("lazy");
    for (const next of info?.importers ?? []) importers.add(next);
  }
  return roots;
}

function chunkOf(id: string, graph: Graph): string | null {
  // Gzip does better when pixels, maps and code each have a file to themselves.
  if (id.startsWith(ART_PREFIX)) return "art";
  if (id.endsWith(".txt?raw")) return "levels";
  const roots = rootsOf(id, graph);
  if (roots.has("worker")) return roots.size > 1 ? "simulation" : null;
  return roots.has("page") ? "index" : "later";
}

/** Every lazy module is fetched as soon as the title shows, and a few large files compress better than many small. */
export const fewChunks: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [{ name: chunkOf, debugName: "by-root" }],
};
