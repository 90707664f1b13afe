import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { fewChunks } from "./tools/build/chunks.ts";
import { MANIFEST } from "./tools/build/manifest.ts";
import { KEEP_CONSTANTS, minifyScripts } from "./tools/build/minify.ts";
import { packedArt } from "./tools/build/packed-art.ts";
import { precompress } from "./tools/build/precompress.ts";
import { sharedWorkers } from "./tools/build/shared-workers.ts";

const POLICY =
  "default-src 'self'; img-src 'self' data:; font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Only in a build, since the development server injects styles and opens a socket. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

export default defineConfig(({ command }) => ({
  base: "./",
  logLevel: command === "build" ? "warn" : "info",
  build: {
    outDir: "dist/app",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
    rolldownOptions: { preserveEntrySignatures: false, output: { codeSplitting: fewChunks, ...KEEP_CONSTANTS } },
  },
  plugins: [
    contentSecurityPolicy,
    packedArt,
    sharedWorkers,
    minifyScripts((chunk) => chunk === "simulation" || chunk === "worker"),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/ui/platform",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: "iife",
        minify: true,
        globPatterns: ["**/*.{js,css,html,png,woff2}"],
        globIgnores: ["screenshots/**"],
      },
      integration: { configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: "warn" }) },
      manifest: MANIFEST,
    }),
    precompress(),
  ],
}));
