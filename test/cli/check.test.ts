import { expect, test } from "vitest";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { corner, ROPEWALK, ropewalk } from "../formats/runner/samples.ts";
import { run, scratchFile } from "./run.ts";

const fileOf = (...levels) => scratchFile(runnerFormat.write(levels));

test("prints each problem with its place, in order, then a summary", async () => {
  const path = scratchFile(`${runnerFormat.write([corner("S.. S&@$")])}\nThe end`);
  const { status, out } = await run(["check", path]);
  expect(status).toBe(1);
  expect(out.split("\n")).toEqual([
    `${path}:3:4: error: The gold in row 2, column 4 cannot be reached from the start.`,
    expect.stringContaining(`${path}:19:1: warning: This text`),
    "1 level checked: 1 error, 1 warning.",
  ]);
});

test("--json gives clean rows, and warnings alone succeed", async () => {
  const path = scratchFile(`; Ropewalk\n${ROPEWALK.join("\r\n").replaceAll(".", " ")}\n\n####\n`);
  const { status, json } = await run(["check", path, "--json"]);
  expect(status).toBe(0);
  expect(json()).toMatchObject([
    { levels: [{ ...ropewalk, problems: [] }], problems: [{ severity: "warning", code: "short-level", line: 19 }] },
  ]);
});

test("--rules overrides the file's choice", async () => {
  const path = fileOf(corner("H.. H&$", "classic"));
  expect((await run(["check", path])).status).toBe(0);
  expect((await run(["check", path, "--rules", "standard"])).status).toBe(1);
});

test("a file with no whole level fails, and still lists its problems", async () => {
  const { status, json } = await run(["check", scratchFile(ROPEWALK.slice(1).join("\n")), "--json"]);
  expect(status).toBe(1);
  expect(json()).toMatchObject([{ levels: [], problems: [{ code: "short-level" }, { code: "no-levels" }] }]);
});
