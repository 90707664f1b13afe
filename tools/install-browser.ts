/** Installs a Chromium for the tests, unless there is one. */
import { spawnSync } from "node:child_process";
import { findChromium, onPath } from "./browser.ts";

const DOWNLOAD_PATIENCE_MS = 120_000;

function run(command: string, timeout?: number): void {
  console.log(`No Chromium or Chrome was found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: "inherit",
    timeout,
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

// Debian's package comes first where it can be had, because it also brings the libraries that a bare machine lacks.
if (!findChromium() && process.getuid?.() === 0 && onPath(["apt-get"])) {
  run("apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium");
}
if (!findChromium()) run("npx playwright install --no-shell chromium", DOWNLOAD_PATIENCE_MS);
if (!findChromium()) {
  console.error(
    "The tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to its program.",
  );
  process.exit(1);
}
