import { chmod } from "node:fs/promises";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { KEEP_CONSTANTS } from "./tools/build/output.ts";

const FILE_NAME = "gold-runner.js";

const makeExecutable: Plugin = {
  name: "make-executable",
  writeBundle: ({ dir = "" }) => chmod(join(dir, FILE_NAME), 0o755),
};

/** Builds the command as one file with no dependencies to install. */
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  plugins: [makeExecutable],
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli/gold-runner.ts",
    outDir: "dist/cli",
    target: "node20",
    license: { fileName: "licenses.txt" },
    rolldownOptions: { output: { entryFileNames: FILE_NAME, codeSplitting: false, ...KEEP_CONSTANTS } },
  },
});
