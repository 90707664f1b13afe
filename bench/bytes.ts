import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { detail, report } from "./report.ts";

export const BUDGET = { playable: 100_000, offline: 250_000 };

const isIcon = (file: string): boolean => /icon[\w-]*\.png$/.test(file);

function namedIn(folder: string, file: string, pattern: RegExp): string[] {
  return Array.from(readFileSync(join(folder, file), "utf8").matchAll(pattern), ([, name]) => name);
}

/** The page, what it links to, and the font that its styles ask for. The home-screen icon is fetched only to install. */
export function playableFiles(folder: string): string[] {
  const linked = namedIn(folder, "index.html", /(?:src|href)="(?:\.\/)?([^"]+)"/g).filter(
    (file) => file !== "apple-touch-icon.png",
  );
  const styles = linked.filter((file) => file.endsWith(".css"));
  const fonts = styles.flatMap((file) => namedIn(folder, file, /url\(\.\/([^)]+)\)/g).map((name) => `assets/${name}`));
  return ["index.html", ...linked, ...fonts];
}

/** The service worker and all that it stores, without the icons. */
export function offlineFiles(folder: string): string[] {
  return ["sw.js", ...namedIn(folder, "sw.js", /"url":"([^"]+)"/g).filter((file) => !isIcon(file))];
}

/** Each file is gzipped alone, at zlib's default level. */
export function gzippedBytes(folder: string, files: readonly string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);
}

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export function benchBytes(folder = "dist/app"): void {
  const playable = gzippedBytes(folder, playableFiles(folder));
  const offline = gzippedBytes(folder, offlineFiles(folder));
  console.log("Gzipped bytes (1 kB is 1,000)");
  report("Until playable", kB(playable), kB(BUDGET.playable), playable <= BUDGET.playable);
  report("The whole offline app, without icons", kB(offline), kB(BUDGET.offline), offline <= BUDGET.offline);
  for (const file of offlineFiles(folder)) detail(`${kB(gzippedBytes(folder, [file])).padStart(8)} ${file}`);
}
