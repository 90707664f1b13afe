import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_LEVELS } from "../../../src/formats/text-file.ts";
import { addLevel, countRivals, moveLevel, removeLevel, saveLevel } from "../../../src/ui/editor/pack-edits.ts";

const packOf = (...texts) => ({ name: "Pack", levels: texts.map((text) => ({ id: text[0], text })) });
const textsOf = ({ levels }) => levels.map(({ text }) => text);
const proof = { rulesVersion: 1, seed: 1, moves: "right" };

test("saving replaces the level that was seen, wherever it has moved to", () => {
  expect(saveLevel(packOf("b1", "a1"), { id: "a", text: "a2" }, "a1", "x")).toEqual(packOf("b1", "a2"));
});

test("a level that another tab has changed is kept in both versions", () => {
  const once = saveLevel(packOf("a-theirs", "b1"), { id: "a", text: "a2" }, "a1", "x");
  const twice = saveLevel(once, { id: "a", text: "a3" }, "a2", "y");
  expect(textsOf(twice)).toEqual(["a3", "a-theirs", "b1"]);
  expect([countRivals(twice, "a"), countRivals(twice, "b")]).toEqual([1, 0]);
});

test("however two tabs' saves interleave, the last work of each is kept", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1), { minLength: 1 }), (turns) => {
      const seen = ["a", "a"];
      let pack = packOf("a");
      turns.forEach((tab, turn) => {
        pack = saveLevel(pack, { id: "a", text: `a${turn}` }, seen[tab], `${turn}`);
        seen[tab] = `a${turn}`;
      });
      expect(textsOf(pack)).toEqual(expect.arrayContaining(turns.map((tab) => seen[tab])));
      expect(new Set(pack.levels.map(({ id }) => id)).size).toBe(pack.levels.length);
    }),
  );
});

test("an edit brings back a level that was deleted", () => {
  expect(saveLevel(packOf("b1"), { id: "a", text: "a2" }, "a1", "x")).toEqual(packOf("b1", "a2"));
});

test("a proof is stored only beside the text that it proves", () => {
  const proven = { id: "a", text: "a1", proof };
  expect(saveLevel(packOf("a1"), proven, "a1", "x").levels).toEqual([proven]);
  expect(saveLevel(packOf("a2"), proven, "a1", "x")).toEqual(packOf("a2"));
});

test("a level is added after another, or last, but not past the limit", () => {
  const level = { id: "n", text: "n1" };
  expect(textsOf(addLevel(packOf("a1", "b1"), level, "a"))).toEqual(["a1", "n1", "b1"]);
  expect(textsOf(addLevel(packOf("a1", "b1"), level, "gone"))).toEqual(["a1", "b1", "n1"]);
  expect(addLevel(packOf(...Array(MAX_LEVELS).fill("a1")), level, "a").levels).toHaveLength(MAX_LEVELS);
});

test("a level moves to any place", () => {
  const pack = packOf("a", "b", "c");
  expect(textsOf(moveLevel(pack, "a", 2))).toEqual(["b", "c", "a"]);
  expect(textsOf(moveLevel(pack, "c", 0))).toEqual(["c", "a", "b"]);
  expect(moveLevel(pack, "gone", 0)).toEqual(pack);
});

test("deleting spares a level that another tab has changed since", () => {
  expect(removeLevel(packOf("a1", "b1"), { id: "a", text: "a1" })).toEqual(packOf("b1"));
  expect(removeLevel(packOf("a2"), { id: "a", text: "a1" })).toEqual(packOf("a2"));
});
