import { expect, test } from "vitest";
import { ROPEWALK } from "../formats/runner/samples.ts";
import { run, scratchFile, scratchFolder } from "./run.ts";

const runLine = (line) =>
  run(line.split(" ").map((word) => (word === "FILE" ? scratchFile(ROPEWALK.join("\n")) : word)));

function expectWrongCall({ status, out, err }, message) {
  expect({ status, out }).toEqual({ status: 2, out: "" });
  expect(err).toMatch(message);
  expect(err).toMatch(/^[^\n]+\.$/);
}

test.each([
  ["--help", /gold-runner serve.*gold-runner check.*gold-runner play.*Exit status/s],
  ["-h", /Exit status/],
  ["help check", /^Usage: gold-runner check \[FILE\] \[--json\]/],
  ["serve --help", /^Usage: gold-runner serve \[--port N\] \[--host H\]/],
  ["play --help", /^Usage: gold-runner play \[FILE\] --moves SCRIPT.*dig-left/s],
  ["--version", /^\d+\.\d+\.\d+$/],
])("%s", async (line, text) => {
  expect(await runLine(line)).toMatchObject({ status: 0, out: expect.stringMatching(text), err: "" });
});

test.each([
  ["chek", /"chek" is not a command.*check/],
  ["check --trace", /--trace is not an option of check/],
  ["check --constructor", /not an option/],
  ["check --json=yes", /takes no value/],
  ["check a.txt b.txt", /"b.txt" is extra/],
  ["check --game chess", /"chess" is not a game.*runner/],
  ["check FILE --rules modern", /standard, classic or 1983, not "modern"/],
  ["check missing\nfile.txt", /Cannot read "missing file.txt": no such file/],
  ["play", /--moves SCRIPT is needed/],
  ["play --moves", /--moves needs a value/],
  ["play --moves --trace", /--moves needs a value/],
  ["play --moves jump", /"jump" is not a move/],
  ["play FILE --moves wait --level 0", /--level needs a whole number from 1/],
  ["play FILE --moves wait --level 2", /--level needs a whole number from 1 to 1/],
  ["play --moves wait --seed 1.5", /--seed needs a whole number/],
  ["--port 70000", /--port needs a whole number from 0 to 65535/],
])("%j is a wrong call", async (line, message) => {
  expectWrongCall(await runLine(line), message);
});

test.each([
  ["a folder", () => scratchFolder(), /it is a folder/],
  ["an empty file", () => scratchFile(""), /empty/],
  ["RTF", () => scratchFile("{\\rtf1 levels}"), /Rich Text/],
  ["a huge file", () => scratchFile(Buffer.alloc(3_000_000, ".")), /2 MB/],
])("%s is unreadable", async (_, makePath, message) => {
  expectWrongCall(await run(["check", makePath(), "--json"]), message);
});

test("options may come before the command", async () => {
  expect((await runLine("--moves wait play FILE")).json()).toMatchObject([{ tick: 1 }]);
});
