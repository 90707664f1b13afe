import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { GROUPED_CHUNKS } from "./tools/build/chunks.ts";
import { MANIFEST } from "./tools/build/manifest.ts";
import { KEEP_CONSTANTS, KEEP_FUNCTIONS } from "./tools/build/output.ts";
import { precompress } from "./tools/build/precompress.ts";
import { workersThatShare } from "./tools/build/workers.ts";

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
    // The oldest browsers that docs/hosting.md names.
    target: ["chrome111", "firefox121", "safari16.4"],
    outDir: "dist/app",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    ...KEEP_FUNCTIONS,
    // The service worker fetches every part soon after the start, so only the page lists what to preload.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    license: { fileName: "licenses.txt" },
    rolldownOptions: { checks: { bundlerTimings: false }, output: { ...KEEP_CONSTANTS, ...GROUPED_CHUNKS } },
  },
  plugins: [
    workersThatShare,
    contentSecurityPolicy,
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
