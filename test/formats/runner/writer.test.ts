import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanName } from "../../../src/formats/name.ts";
import { readLevels } from "../../../src/formats/read-levels.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import { anyLevel, anyTypedName, faultsIn, ROPEWALK, ropewalk } from "./samples.ts";

function expectIdentity(levels) {
  const file = readLevels(runnerFormat, runnerFormat.write(levels));
  expect(file.entries.map(({ level }) => level)).toEqual(levels);
  expect(faultsIn(file)).toEqual([]);
}

test("writes the manual's format, naming the rules only where they change", () => {
  const level = `; Ropewalk\n${ROPEWALK.join("\n")}\n`;
  const classic = { ...ropewalk, rules: "classic" };
  expect(runnerFormat.write([ropewalk, classic, classic])).toBe(`${level}\n; rules: classic\n\n${level}\n${level}`);
});

test.each(["", "rules: classic", "\\rules: classic", "rules:", "; note", "<img src onerror=a()>", "Wait…", "```"])(
  "the name %j survives",
  (name) => expectIdentity([ropewalk, { ...ropewalk, name }]),
);

test.each(["rules classic", "Rule: classic", "Classic rules", "Standard rules", 'rules: "classic"', "mode=classic"])(
  "a stored level named %j keeps its name and its rules",
  (name) => {
    for (const rules of ["standard", "classic"]) expectIdentity([{ ...ropewalk, name, rules }]);
  },
);

test("writing then reading gives back any drafts", () => {
  fc.assert(fc.property(fc.array(anyLevel, { minLength: 1, maxLength: 4 }), expectIdentity));
});

test("cleanName gives the form of a typed name that is read back", () => {
  expect(cleanName("  Two\nlines and a very long tail")).toBe("Two lines and a very lo");
  fc.assert(
    fc.property(anyTypedName, (name) => {
      const [entry] = runnerFormat.read(runnerFormat.write([{ ...ropewalk, name }])).entries;
      expect(entry.level.name).toBe(cleanName(name));
    }),
  );
});
