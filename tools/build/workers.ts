/** Vite bundles each worker alone, with a copy of the simulation in it. These workers share the app's files instead. */
import type { Plugin } from "vite";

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
