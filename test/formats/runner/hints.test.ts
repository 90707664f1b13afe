import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanHint } from "../../../src/formats/name.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import { anyLevel, anyTypedName, ROPEWALK, ropewalk } from "./samples.ts";

const read = (text) => runnerFormat.read(text).entries.map(({ level }) => level);

test.each([
  ["; hint: Dig.\n; Mine", "Mine", "Dig."],
  ["; Mine\n; Hint: Dig.\n; hint: Run.", "Mine", "Dig.\nRun."],
  ["; hint: Dig before he gets to you.", "", "Dig before he gets to you."],
  ["; hint: Dig.", "hint: Dig.", undefined],
])("%j above a level", (comments, name, hint) => {
  const rows = ROPEWALK.join("\n");
  expect(read(`${comments}\n${rows}\n\n${rows}`)).toEqual([
    { ...ropewalk, name, hint },
    { ...ropewalk, name: "" },
  ]);
});

test("any hint is written and read back, whatever the level's name, and is no part of its identity", () => {
  fc.assert(
    fc.property(anyLevel, anyTypedName, fc.constantFrom(undefined, "hint: a"), (draft, typed, name) => {
      const level = { ...draft, name: name ?? draft.name, hint: cleanHint(typed) || undefined };
      expect(read(runnerFormat.write([level, draft]))).toEqual([level, draft]);
      expect(runnerFormat.identity(level)).toBe(runnerFormat.identity(draft));
    }),
  );
});
