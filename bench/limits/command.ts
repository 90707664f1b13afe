/** The costly inputs for the built command. */
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { MAX_FILE_BYTES, MAX_LEVELS } from "../../src/formats/limits.ts";
import { type LimitCase, measureNode } from "./measure.ts";

const COMMAND = "dist/cli/gold-runner.js";

/** `words` are split at spaces. The file, if there is one, is made only when the case runs. */
function command(name: string, words: string, expected: RegExp, content?: () => string | Uint8Array): LimitCase {
  const run: LimitCase["run"] = (folder) => {
    const file = join(folder, "input.txt");
    if (content) writeFileSync(file, content());
    return measureNode([COMMAND, ...words.split(" "), ...(content ? [file] : [])]);
  };
  return { name, expected, run };
}

const rows = (row: string, count: number): string => `${row}\n`.repeat(count);
const filledWith = (unit: string) => (): string => unit.repeat(Math.floor(MAX_FILE_BYTES / unit.length));

/** As many copies of a level as the limits on a file allow. */
const packOf = (level: string) => (): string =>
  `${level}\n`.repeat(Math.min(MAX_LEVELS, Math.floor(MAX_FILE_BYTES / (level.length + 1))));

const REPEATS = "#@$.#63(64|)";
const signSaying = (program: string): string => `ground\n...o\nobjects\n?@$.\nprogram 1,1 ${program}\n`;
const CONTROLS = `; "a\\u001b[31m\\u009b31m\\u007f\\u202ez"\n${signSaying("POP#")}`;
const SEALED_GOLD = `&S${".".repeat(26)}\n${rows("@".repeat(28), 1)}${rows("$".repeat(28), 14)}`;
const SEALED_CAVE = `&#\n${rows("#".repeat(32), 2)}${rows("#$".repeat(16), 29)}`;
const SAFE_RUNNER = `&.S\n${rows("@".repeat(28), 1)}0.$\n${rows("@".repeat(28), 13)}`;
const PITS = "check --game pits";
const CHECKED = /levels? checked/;

const QUOTED_ROW = `"${"$".repeat(28)}",`;
const KGOLDRUNNER = "// G999999999 T a N\n";
const BACKUP = "LODE RUNNER WEB GAME.MmZm\n";
const after = (head: string, unit: string) => (): string => (head + filledWith(unit)()).slice(0, MAX_FILE_BYTES);

/** An XScavenger file that lists one map of sealed gold as many times as it can. */
function scavenger(levels: number): Uint8Array {
  const table = Buffer.alloc(8 + 16 * levels);
  table.write("SCAV");
  table.writeUInt32BE(2 * levels, 4);
  for (let at = 8; at < table.length; at += 16) {
    table.writeUInt32BE(table.length, at);
    table.writeUInt32BE(180, at + 4);
  }
  return Buffer.concat([table, Buffer.alloc(180, 0x27).fill(0x92, 0, 1)]);
}

async function abuseServer(output: Readable): Promise<string> {
  const url = /http\S+/.exec(String(await once(output, "data")))?.[0] ?? "";
  await (await fetch(url, { headers: { range: "bytes=10-5" } })).text();
  for (let count = 0; count < 200; count++) {
    const [response] = await once(get(`${url}screenshots/wide.png`, { agent: false }), "response");
    response.destroy();
  }
  return `status ${(await fetch(url)).status}`;
}

export const COMMAND_CASES: readonly LimitCase[] = [
  command("Sokoban: 13 kB of repeat counts", PITS, /over the limit of 64/, () => rows(REPEATS, 1000)),
  command("Sokoban: 2 MB of repeat counts", PITS, /over the limit of 64/, filledWith(`${REPEATS}\n`)),
  command("Sokoban: 2,000 boards of them", PITS, /over the limit of 64/, packOf(rows(REPEATS, 64))),
  command("Sokoban: 2,000 boards of 64×64 in 70 kB", PITS, CHECKED, packOf("64#|#@$.59-#|61(#62-#|)64#\n")),
  command(
    "Pits: 2,000 levels of floating barrels",
    PITS,
    CHECKED,
    packOf(`ground\n.\nobjects\n${rows("$".repeat(64), 15)}`),
  ),
  command("Pits: 2 MB of faulty programs", PITS, CHECKED, packOf(signSaying("A:".repeat(480)))),
  command(
    "Pits: control characters, as JSON",
    `${PITS} --json`,
    /^[ -~]*\\u009b31m\\u007f\\u202e[ -~]*\n$/,
    () => CONTROLS,
  ),
  command("Runner: 2,000 levels of sealed gold", "check", CHECKED, packOf(SEALED_GOLD)),
  command("Runner: the same, as JSON", "check --json", /unreachable-gold/, packOf(SEALED_GOLD)),
  command("Runner: 2,000 levels of wrong characters", "check", CHECKED, packOf(rows("##?!".repeat(7), 16))),
  command("XScavenger: one map 2,000 times", "check", CHECKED, () => scavenger(MAX_LEVELS)),
  command("XScavenger: one map 130,000 times", "check", /limit of 2,000/, () => scavenger(130_000)),
  command("Quoted rows: 2 MB of them", "check", /limit of 2,000/, after("[", QUOTED_ROW)),
  command("Quoted rows: 2 MB of brackets", "check", CHECKED, after(QUOTED_ROW, "[{")),
  command("Quoted rows: a comment of 2 MB", "check", CHECKED, after(`${QUOTED_ROW}/*`, "*")),
  command("KGoldrunner: 2 MB of one hint", "check", CHECKED, after(`${KGOLDRUNNER} i18n(""\n`, ' "a\\n"\n')),
  command("Total Recall: 2 MB of runs", "check", CHECKED, after(BACKUP, "z1")),
  command("Cave: 2,000 caves of sealed gold", "check --game cave", CHECKED, packOf(SEALED_CAVE)),
  command(
    "Cave: 2,000 caves of wrong characters",
    "check --game cave",
    CHECKED,
    packOf(rows("#a#b#c#d#e#f#g#h#i#j#k#l#m#n#o##", 30)),
  ),
  ...["runner", "pits", "cave"].flatMap((game) => [
    command(`${game}: 2 MB of one-letter lines`, `check --game ${game}`, /limit of 400,000/, filledWith("a\n")),
    command(`${game}: 400,000 lines of scraps`, `check --game ${game}`, /checked|limit of 2,000/, () =>
      rows("#\n", 200_000),
    ),
    command(`${game}: one line of 2 MB`, `check --game ${game}`, CHECKED, filledWith("# ")),
  ]),
  command("play: runner, wait:1000000", "play --moves wait:1000000", /"tick":1000000/, () => SAFE_RUNNER),
  command("play: pits, wait:1000000", "play --game pits --moves wait:1000000", /"tick":1000000/),
  command("play: cave, wait:1000000", "play --game cave --moves wait:1000000", /"tick":1000000/),
  command("play: a sign read 80,000 times", "play --game pits --moves left:80000", /"tick":80000/, () =>
    signSaying("TEXT#{Hello.}"),
  ),
  command("play: a 60 kB sign, as often", "play --game pits --moves left:80000", /play fewer/, () =>
    signSaying(`TEXT#{${"a".repeat(60_000)}}`),
  ),
  {
    name: "serve: a bad range, 200 aborted downloads",
    expected: /^status 200$/,
    run: () => measureNode([COMMAND, "serve", "--port", "0"], abuseServer),
  },
];
