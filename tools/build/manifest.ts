import type { ManifestOptions } from "vite-plugin-pwa";

/** It has no `id`. That would be resolved against the site's root, while the default, `start_url`, suits any sub-path. */
export const MANIFEST: Partial<ManifestOptions> = {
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
  screenshots: [
    { src: "screenshots/narrow.png", sizes: "780x1688", type: "image/png", form_factor: "narrow", label: "On a phone" },
    { src: "screenshots/wide.png", sizes: "1280x800", type: "image/png", form_factor: "wide", label: "Six guards" },
  ],
  // Types of our own, since a desktop may offer the app for every file of a type that it names.
  file_handlers: [
    {
      action: "./#/runner/packs",
      accept: {
        "application/x-lode-runner-disk": [".dsk", ".do", ".d64"],
        "application/x-lode-runner-levels": [".lrwg", ".scl", ".js", ".json"],
        "text/plain": [".txt"],
      },
    },
  ],
  shortcuts: [
    { name: "Play", url: "./#/runner/play" },
    { name: "Today's level", url: "./#/runner/daily/today" },
    { name: "More games", url: "./#/games" },
    { name: "Packs", url: "./#/runner/packs" },
  ].map((shortcut) => ({ ...shortcut, icons: [{ src: "icon-192.png", sizes: "192x192" }] })),
};
