/** npm runs this to pack the project or install it from git. It is plain JavaScript, as nothing may be installed yet. */
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const run = (command) => execSync(command, { stdio: "inherit" });

/**
 * For `npm install --global GIT-URL`, npm fetches the build tools with a second install inside its temporary clone.
 * That one inherits `--global`, so it fetches nothing, and instead links the clone where the package is about to be
 * unpacked. The clone is then deleted, and the package with it. So the link must become a folder again.
 */
function undoLinkToTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: isInnerInstall, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!isInnerInstall || !prefix) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(".")) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

if (!existsSync("node_modules/vite")) {
  run("npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts --no-audit --no-fund");
}
run("npm run build");
undoLinkToTemporaryClone();
