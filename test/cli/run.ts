import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { main } from "../../src/cli/main.ts";

/** Runs the command in this process. `out` and `err` are what it printed, and `json` parses a line of `out` each. */
export async function run(argv, io = {}) {
  const out = [];
  const err = [];
  const print = async (line) => out.push(line) > 0;
  const status = await main(argv, { print, warn: (line) => err.push(line), appFolder: "", ...io });
  return { status, out: out.join("\n"), err: err.join("\n"), json: () => out.map((line) => JSON.parse(line)) };
}

/** A folder that lasts until the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gold-runner-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function scratchFile(content) {
  const path = join(scratchFolder(), "LEVELS.TXT");
  writeFileSync(path, content);
  return path;
}
