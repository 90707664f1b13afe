import { expect, test } from "vitest";
import { hashText } from "../../src/formats/hash.ts";
import { levelKey } from "../../src/formats/level-key.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { ROPEWALK, ropewalk } from "./runner/samples.ts";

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
  expect(keyWith({ rules: "classic" })).not.toBe(KEY);
  expect(keyWith({ rows: ROPEWALK.with(15, `${"@".repeat(27)}#`) })).not.toBe(KEY);
});
