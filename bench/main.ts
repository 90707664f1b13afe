/** `npm run bench [-- NAME...]`. Each benchmark is built by Vite, as the app is, and runs in a process of its own. */
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "vite";
import { KEEP_CONSTANTS, KEEP_FUNCTIONS } from "../tools/build/output.ts";

const BENCHMARKS = new Map([
  ["ticks", { file: "ticks", start: "benchTicks" }],
  ["solver", { file: "solver", start: "benchSolver" }],
  ["caves", { file: "caves", start: "benchCaves" }],
  ["pits", { file: "pits-solver", start: "benchPitsSolver" }],
  ["turns", { file: "turns", start: "benchTurns" }],
  ["maker", { file: "maker", start: "benchMaker" }],
  ["check", { file: "check", start: "benchCheck" }],
  ["limits", { file: "limits", start: "benchLimits" }],
  ["exit", { file: "exit-bot", start: "benchExitBot" }],
  ["bytes", { file: "bytes", start: "benchBytes" }],
  ["browser", { file: "browser", start: "benchBrowser" }],
]);
const FOLDER = "dist/bench";

/** A benchmark finds its data from where its source is, not from where it was built. */
const sourceUrls: Plugin = {
  name: "source-urls",
  transform: (code, id) => code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(id).href)),
};

async function run(file: string, start: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [sourceUrls],
    build: {
      ssr: `bench/${file}.ts`,
      outDir: FOLDER,
      ...KEEP_FUNCTIONS,
      rolldownOptions: { output: KEEP_CONSTANTS },
    },
  });
  const script = `import { ${start} } from "./${FOLDER}/${file}.js"; await ${start}();`;
  const { status } = spawnSync(process.execPath, ["--input-type=module", "--eval", script], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}"; choose from ${[...BENCHMARKS.keys()].join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, { file, start }] of BENCHMARKS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log();
  await run(file, start);
}
