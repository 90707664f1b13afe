import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";

const LAYERS = [
  ["engine"],
  ["components"],
  ["systems"],
  ["games"],
  ["formats"],
  ["solver", "render", "input", "audio", "storage"],
  ["library", "maker"],
  ["play"],
  ["ui", "cli"],
];
const rank = (layer) => LAYERS.findIndex((peers) => peers.includes(layer));
const isDeterministic = (layer) => rank(layer) <= rank("games") || layer === "maker";
const areStrangers = (from, to) => rank(from) === rank(to) && rank(to) !== rank("solver");
const mayImport = (from, to) => from === to || (rank(to) <= rank(from) && !areStrangers(from, to));

const IMPURE = ["Date.now()", "performance.now()", "document.title", "window.name"];
const isHeadless = (layer) => isDeterministic(layer) || layer === "library" || layer === "play";

/** Each is a file under src/, a line of code in it, and whether the linter must refuse that line. */
const CASES = [
  ...LAYERS.flat().flatMap((from) => [
    ...LAYERS.flat().map((to) => [`${from}/a.ts`, `import "../${to}/b.ts";`, !mayImport(from, to)]),
    ...IMPURE.map((code) => [`${from}/a.ts`, `console.log(${code});`, isHeadless(from)]),
    [`${from}/a.ts`, "console.log(Math.random());", isDeterministic(from)],
  ]),
  ["systems/cave/a.ts", 'import "../../components/cave.ts";', false],
  ["systems/cave/a.ts", 'import "../../games/cave.ts";', true],
  ["systems/cave/a.ts", 'import "../../components/pits.ts";', true],
  ["systems/cave/a.ts", 'import "../runner/gravity.ts";', true],
  ["games/exit.ts", 'import "../systems/exit/walk.ts";', false],
  ["games/exit.ts", 'import "./runner.ts";', true],
  ["formats/shared.ts", 'export { a } from "./runner/format.ts";', true],
  ["formats/shared.ts", 'export type { B } from "../components/pits.ts";', true],
  ["ui/screen.tsx", 'await import("./pits/screen.tsx");', true],
  ["ui/screen.tsx", 'new Worker(new URL("../solver/runner/worker.ts", import.meta.url));', true],
  ["maker/b.ts", 'import "../games/runner.ts";', false],
  ["maker/b.ts", 'import "../games/cave.ts";', true],
  ["cli/gold-runner.ts", 'import "./runner.ts";', true],
  ["cli/games.ts", 'import "./runner.ts";', false],
  ["ui/games.ts", 'await import("./pits/screen.tsx");', false],
  ["render/hen.ts", 'import "./egg.ts";', true],
  ["render/cart.ts", 'import type { Horse } from "./horse.ts";', true],
  ["render/horse.ts", 'import type { Cart } from "./cart.ts";', true],
  ["render/egg.ts", 'import "./hen.ts";', true],
];

const refused = new Set();

beforeAll(() => {
  // The folders above the project would confuse a rule that looked outside its own src/.
  const scratch = mkdtempSync(join(tmpdir(), "lint-"));
  const project = join(scratch, "src", "runner", "project");
  for (const path of ["biome.json", "tools/architecture.grit"]) {
    cpSync(new URL(`../${path}`, import.meta.url), join(project, path));
  }
  const files = new Map();
  for (const [path, code] of CASES) files.set(path, [...(files.get(path) ?? []), code]);
  for (const [path, lines] of files) {
    mkdirSync(dirname(join(project, "src", path)), { recursive: true });
    writeFileSync(join(project, "src", path), lines.join("\n"));
  }
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  const options = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [biome, "lint", ...options], { cwd: project, encoding: "utf8" });
  for (const [, path, line] of stdout.matchAll(/^::error .*file=(?:.*\/)?src\/(.*?),line=(\d+)/gm)) {
    refused.add(`${path}: ${files.get(path)[line - 1]}`);
  }
  rmSync(scratch, { recursive: true });
}, 60_000);

test("the linter refuses exactly the imports and globals that break the layout", () => {
  const banned = CASES.filter(([, , isBanned]) => isBanned).map(([path, code]) => `${path}: ${code}`);
  expect([...refused].sort()).toEqual(banned.sort());
});
