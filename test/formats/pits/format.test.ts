import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { problemsOf } from "../../../src/formats/level-format.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { anyDraft, anyText } from "../../systems/pits/arbitraries.ts";
import { level } from "../../systems/pits/support.ts";

const CELLAR = `; Cellar
ground
.....
..so.
objects
#####
@$...
program 3,2 ON#:TEXT#{Click.}:
  OFF#:TEXT#{Clack.}
password Cork
`;

const levelsIn = (text) => pitsFormat.read(text).entries.map((entry) => entry.level);

function problemsIn(text) {
  const file = pitsFormat.read(text);
  const problems = [...file.problems, ...file.entries.flatMap((entry) => problemsOf(pitsFormat, entry))];
  return problems.map(({ code, line, column }) => `${code} ${line}:${column}`);
}

describe("reading", () => {
  it("gives the title, layers, programs and password", () => {
    expect(levelsIn(CELLAR)).toMatchObject([
      {
        name: "Cellar",
        ground: [".....", "..so."],
        objects: ["#####", "@$..."],
        programs: [{ tile: { x: 2, y: 1 }, text: "ON#:TEXT#{Click.}:\nOFF#:TEXT#{Clack.}" }],
        password: "Cork",
      },
    ]);
    expect(problemsIn(CELLAR)).toEqual([]);
  });

  it.each([
    ["CRLF and trailing spaces", CELLAR.replaceAll("\n", "  \r\n")],
    ["an indent", CELLAR.replace(/^/gm, "    ")],
    ["capital keywords", CELLAR.replace(/^(ground|objects|program|password)/gm, (word) => word.toUpperCase())],
    ["colons after keywords", CELLAR.replace(/^(ground|objects|program|password)/gm, "$1:")],
    ["near misses for the layers", CELLAR.replace("ground", "Ground layer").replace("objects", "[object]")],
    ["an earlier comment and blank lines", `; A pack\n\n${CELLAR.replace(/^(ground|objects|program)/gm, "\n$1")}`],
    ["a code fence and prose", `Try this:\n\`\`\`\n${CELLAR}\`\`\`\nEnjoy!`],
    ["short rows and an ellipsis", CELLAR.replace("@$...", "@$").replace(".....", "…..")],
  ])("is the same with %s", (_, text) => {
    expect(levelsIn(text)).toEqual(levelsIn(CELLAR));
  });

  it("fills short rows with nothing, and numbers a level with no title", () => {
    expect(levelsIn(`${CELLAR}ground\n.\n..\nobjects\n@\n.`)[1]).toMatchObject({
      name: "Level 2",
      ground: [".:", ".."],
    });
  });

  it.each([
    ["..so.", "..sO.", ["unknown-character 4:4", "no-goal 2:1"]],
    ["@$...", "@$..@", ["start-count 7:5"]],
    ["..so.", "~.so.", ["start-ground 7:1"]],
    ["..so.", "..soo", ["too-few-barrels 2:1"]],
    ["..so.", ".os..", ["already-won 2:1"]],
    ["@$...", "@$...\n.x", ["short-layer 2:1", "no-ground 8:2"]],
    ["..so.", "...o.", ["idle-program 8:13"]],
    ["OFF#:TEXT#", "OFF#:TEXT", ["missing-hash 9:12"]],
    ["ON#:", "ON:", ["missing-hash 8:15"]],
    ["3,2", "9,2", ["program-off-level 8:13"]],
    ["password Cork", "program 3,2 POP#", ["program-repeated 8:13"]],
    ["password Cork", "password = Cork", ["near-directive 10:1"]],
    ["password Cork", "program END#", ["program-line 10:1"]],
    ["password Cork", "\n#####", ["stray-row 11:1"]],
    [".....", ".".repeat(65), ["level-size 2:undefined"]],
  ])("points at %j changed to %j", (from, to, problems) => {
    expect(problemsIn(CELLAR.replace(from, to))).toEqual(problems);
  });

  it("never throws, and what it gives can be checked and written back", () => {
    const line = fc.oneof(
      anyText,
      fc.constantFrom(...CELLAR.split("\n"), "#@$.#", "3(#|)2", "# \t#", "Title: x", "#😀#"),
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 20, size: "max" }), (lines) => {
        const text = lines.join("\n");
        expect(problemsIn(text).join()).not.toMatch(/NaN| undefined/);
        expect(levelsIn(pitsFormat.write(levelsIn(text)))).toEqual(levelsIn(text));
      }),
      { numRuns: 400 },
    );
  });
});

describe("writing", () => {
  it("keeps a plain level plain", () => {
    expect(pitsFormat.write(levelsIn(CELLAR))).toBe(CELLAR);
  });

  it.each([": a", "= a", ":a"])("keeps the password %j", (password) => {
    const levels = [{ ...levelsIn(CELLAR)[0], password }];
    expect(levelsIn(pitsFormat.write(levels))).toEqual(levels);
  });

  it("reads back as exactly the same drafts, even through UTF-8", () => {
    fc.assert(
      fc.property(fc.array(anyDraft, { maxLength: 3 }), (drafts) => {
        expect(levelsIn(String(Buffer.from(pitsFormat.write(drafts))))).toEqual(drafts);
      }),
      { numRuns: 300 },
    );
  });
});

describe("whyUnplayable", () => {
  const signs = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at + 1},1`, text]));

  it("needs one player on firm ground, and nothing else", () => {
    expect(pitsFormat.whyUnplayable(level(".", "."))).toMatch(/exactly one player/);
    expect(pitsFormat.whyUnplayable(level(":", "@"))).toMatch(/put floor under him/);
    expect(pitsFormat.whyUnplayable(level(".", "@", signs(100, "wrong")))).toBeUndefined();
  });

  it("names the limits on programs", () => {
    expect(pitsFormat.whyUnplayable(level(".", "@", signs(101, "POP#")))).toMatch(/100 programs/);
    expect(pitsFormat.whyUnplayable(level(".", "@", signs(2, "é".repeat(20_000))))).toMatch(/64 kB/);
  });
});
