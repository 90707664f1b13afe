import type { Plugin } from "vite";

const SUFFIX = "?worker";
const PREFIX = "\0shared-worker:";

/**
 * Vite bundles each `?worker` import apart, with its own copy of all that it imports. This makes it an entry of the
 * app's build instead, so the page and the solver share one copy of the simulation.
 */
export const sharedWorkers: Plugin = {
  name: "shared-workers",
  apply: "build",
  enforce: "pre",
  resolveId: {
    filter: { id: /\?worker$/ },
    async handler(source, importer) {
      const script = await this.resolve(source.slice(0, -SUFFIX.length), importer);
      return script && PREFIX + script.id;
    },
  },
  load: {
    filter: { id: new RegExp(`^${PREFIX}`) },
    handler(id) {
      const chunk = this.emitFile({ type: "chunk", id: id.slice(PREFIX.length) });
      return `export default function () { return new Worker(import.meta.ROLLUP_FILE_URL_${chunk}, { type: "module" }); }`;
    },
  },
};
