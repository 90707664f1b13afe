/** Installs a Chromium for the tests, unless there is one. */
import { spawnSync } from "node:child_process";
import { findChromium, HEADLESS_SHELL, onPath } from "./browser.ts";
import { installDebianPackages } from "./debian.ts";

const DOWNLOAD_PATIENCE_MS = 120_000;

// Debian's package comes first where it can be had, because it also brings the libraries that a bare machine lacks.
if (!process.env.CHROMIUM_PATH && !(findChromium() && onPath([HEADLESS_SHELL])))
  installDebianPackages(["chromium", HEADLESS_SHELL]);
if (!findChromium()) {
  const command = "npx playwright install --no-shell chromium";
  console.log(`No Chromium or Chrome was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", timeout: DOWNLOAD_PATIENCE_MS });
}
if (!findChromium()) {
  console.error(
    "The tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to its program.",
  );
  process.exit(1);
}
