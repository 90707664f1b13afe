import { expect, test } from "vitest";
import { caveBuiltIn } from "../../src/formats/cave/built-in.ts";
import { caveFormat } from "../../src/formats/cave/format.ts";
import { hashText } from "../../src/formats/hash.ts";
import { levelKey } from "../../src/formats/level-key.ts";
import { pitsBuiltIn } from "../../src/formats/pits/built-in.ts";
import { pitsFormat } from "../../src/formats/pits/format.ts";
import { runnerBuiltIn } from "../../src/formats/runner/built-in.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { ROPEWALK, ropewalk } from "./runner/samples.ts";
import RELEASED from "./samples/keys-1.json";

const KEY = "cdd2f23ad5debf3d";
const keyWith = (change) => levelKey(runnerFormat, { ...ropewalk, ...change });

test("the hash gives FNV-1a's published values", () => {
  expect(["", "a", "foobar"].map(hashText)).toEqual(["cbf29ce484222325", "af63dc4c8601ec8c", "85944171f73967e8"]);
});

test("a key never changes, since bests are saved under it", () => {
  expect(keyWith({})).toBe(KEY);
});

test("the name does not count, but the rules and every tile do", () => {
  expect(keyWith({ name: "Another" })).toBe(KEY);
  expect(new Set(["standard", "classic", "1983"].map((rules) => keyWith({ rules }))).size).toBe(3);
  expect(keyWith({ rows: ROPEWALK.with(15, `${"@".repeat(27)}#`) })).not.toBe(KEY);
});

test.each([
  ["runner", runnerFormat, runnerBuiltIn, {}],
  ["classic", runnerFormat, runnerBuiltIn, { rules: "classic" }],
  ["pits", pitsFormat, pitsBuiltIn, {}],
  ["cave", caveFormat, caveBuiltIn, {}],
])("the built-in levels keep their released keys: %s", (name, format, { text }, change) => {
  const keys = format.read(text).entries.map(({ level }) => levelKey(format, { ...level, ...change }));
  expect(keys).toEqual(RELEASED[name]);
});
