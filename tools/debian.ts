import { spawnSync } from "node:child_process";
import { onPath } from "./browser.ts";

/** Installs Debian packages, where that can be done without asking for a password. */
export function installDebianPackages(packages: readonly string[]): void {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) return;
  const command = `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages.join(" ")}`;
  console.log(`Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
