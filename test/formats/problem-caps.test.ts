import { expect, test } from "vitest";
import { caveFormat } from "../../src/formats/cave/format.ts";
import { pitsFormat } from "../../src/formats/pits/format.ts";
import { readLevels } from "../../src/formats/read-levels.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";

const rows = (row, count) => `${row}\n`.repeat(count);

test.each([
  ["runner", runnerFormat, `@\n&@\n${rows("@".repeat(28), 1)}${rows("$".repeat(28), 13)}`, "unreachable-gold", 344],
  ["pits", pitsFormat, `ground\n.\nobjects\n@\n${rows("$".repeat(10), 10)}`, "no-ground", 80],
  ["cave", caveFormat, `&#$$$$$$$$$$\n${rows("##$$$$$$$$$$", 9)}`, "unreachable-gold", 80],
])("the %s checker lists twenty of a kind, and counts the rest", (_, format, text, kind, rest) => {
  const alike = format.check(format.read(text).entries[0].level).filter(({ code }) => code === kind);
  expect(alike).toHaveLength(20);
  expect(alike[19].message).toContain(` ${rest} more like it`);
});

test("a flood of one kind does not hide another", () => {
  const text = `${rows("Some prose.", 30)}ground\n${".".repeat(65)}\nobjects\n@\n`;
  expect(pitsFormat.read(text).problems.at(-1).code).toBe("level-size");
});

test("a file of countless short lines is refused by name", () => {
  expect(() => readLevels(caveFormat, rows("a", 400_001))).toThrow(/limit of 400,000 lines/);
});
