import { expect, test } from "vitest";
import { pitsFormat } from "../../src/formats/pits/format.ts";
import { quote } from "../../src/formats/pits/quoting.ts";
import { run, scratchFile } from "./run.ts";

const playWith = (program) => {
  const file = scratchFile(`ground\n.s\nobjects\n@.\nprogram 2,1 ${program}\n`);
  return run(["play", file, "--game", "pits", "--moves", "right"]);
};

test("play says why a wrong switch program does nothing", async () => {
  const { status, err, json } = await playWith("TEXT{Click.}");
  expect([status, json()[0].messages]).toEqual([0, []]);
  expect(err).toMatch(/:5:17: error: Program 2,1: TEXT needs a # after it\.$/);
});

test("play is silent about a sound program, even on a level that cannot be won", async () => {
  const { err, json } = await playWith("TEXT#{Click.}");
  expect([err, json()[0].messages]).toEqual(["", ["Click."]]);
});

const SIGN = (text) => `ground\n...o\nobjects\n?@$.\nprogram 1,1 ${quote(`TEXT#{${text}}`)}\n`;
const readSign = (text, moves) => run(["play", scratchFile(SIGN(text)), "--game", "pits", "--moves", moves]);

test("play keeps every message, though it prints only the last state", async () => {
  expect((await readSign("a\tb", "left:3 wait")).json()[0].messages).toEqual(Array(3).fill("a\tb"));
});

test("play refuses to pile up messages without end", async () => {
  expect(await readSign(`\t${"a".repeat(60_000)}`, "left:80000")).toMatchObject({
    status: 2,
    err: expect.stringMatching(/play fewer/),
  });
});

test("nothing that steers a terminal is printed, and the JSON still holds it", async () => {
  const text = "\x1b[2J\x9b2J\x7f\u202e\u2066\u2028";
  const file = scratchFile(pitsFormat.write([{ ...pitsFormat.read(SIGN(text)).entries[0].level, name: text }]));
  const checked = await run(["check", file, "--game", "pits", "--json"]);
  const played = await readSign(text, "left");
  const refused = await run(["check", `${file}${text}`]);
  expect(checked.out + played.out + refused.err).toMatch(/^[ -~]+$/);
  expect([checked.json()[0].levels[0].name, played.json()[0].messages[0]]).toEqual([text, text]);
});
