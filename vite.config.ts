import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const POLICY =
  "default-src 'self'; img-src 'self' data:; font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Only in a build, since the development server injects styles and opens a socket. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

/** Leaves a `.gz` beside each text file, for `gold-runner serve` and any host that looks for one. */
function precompress(): Plugin {
  let folder = "";
  return {
    name: "precompress",
    apply: "build",
    configResolved(config) {
      folder = config.build.outDir;
    },
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
          const path = join(folder, name);
          if (/\.(js|css|html|otf|webmanifest)$/.test(name))
            writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
        }
      },
    },
  };
}

export default defineConfig({
  base: "./",
  build: { outDir: "dist/app", emptyOutDir: true, modulePreload: { polyfill: false } },
  plugins: [
    contentSecurityPolicy,
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{js,css,html,png,otf,txt}"],
        globIgnores: ["screenshots/**"],
        // Without it the first visit is uncontrolled, and going offline then would break the worker's script.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "Gold Runner",
        short_name: "Gold Runner",
        description: "Take all the gold, trap the guards in holes, climb out of the top.",
        start_url: "./",
        scope: "./",
        display: "standalone",
        background_color: "#0e0a14",
        theme_color: "#0e0a14",
        categories: ["games"],
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
    precompress(),
  ],
});
