import { expect, test } from "vitest";
import { makeLevel } from "../../src/maker/maker.ts";
import { dailyOrder } from "../../src/maker/order.ts";
import { run, scratchFile } from "./run.ts";

test("prints a line of JSON for each seed, whose moves win when played", async () => {
  const { status, json } = await run(["make", "--seed", "7", "--difficulty", "1", "--count", "2", "--json"]);
  expect(status).toBe(0);
  expect(json()).toMatchObject([7, 8].map((seed) => ({ generator: expect.any(Number), seed, difficulty: 1 })));
  for (const { text, moves } of json()) {
    expect((await run(["play", scratchFile(text), "--moves", moves])).json()[0].status).toBe("won");
  }
});

test("prints a level file that passes the check", async () => {
  const { out } = await run(["make", "--difficulty", "1", "--count", "2"]);
  const { json } = await run(["check", scratchFile(out), "--json"]);
  expect(json()).toMatchObject([{ levels: [{ problems: [] }, { problems: [] }], problems: [] }]);
});

test("--date gives the daily levels, across a month's end, at their own difficulty", async () => {
  const { json, err } = await run(["make", "--date", "2028-02-29", "--count", "2", "--difficulty", "5", "--json"]);
  const [first, second] = json();
  expect(first).toEqual({ ...makeLevel(dailyOrder("2028-02-29")), date: "2028-02-29" });
  expect(second).toMatchObject({ date: "2028-03-01", seed: 20280301, difficulty: 2 });
  expect(err).toMatch(/^--difficulty is ignored/);
});

test("stops when the reader has gone", async () => {
  const printed = [];
  const { status } = await run(["make", "--difficulty", "1", "--count", "9"], {
    print: async (line) => !printed.push(line),
  });
  expect([status, printed.length]).toEqual([0, 1]);
});

test.each([
  ["--difficulty 6", "from 1 to 5"],
  ["--seed -1", "from 0 to 4294967295"],
  ["--count 0", "from 1 to"],
  ["--seed 4294967295 --count 2", "past the last seed"],
  ["--date 9999-12-31 --count 2", "past the last date"],
  ["--date 2027-02-30", "needs a day"],
  ["--date tomorrow", "needs a day"],
  ["--date 2027-01-04 --seed 1", "not both"],
  ["LEVELS.TXT", "takes no file"],
])("refuses %s", async (words, reason) => {
  expect(await run(["make", ...words.split(" ")])).toMatchObject({
    status: 2,
    out: "",
    err: expect.stringContaining(reason),
  });
});
