import fc from "fast-check";
import { expect, test } from "vitest";
import { cellAfter, HEADING_HEIGHT, layRows } from "../../../src/ui/packs/grid-rows.ts";

const chapters = layRows(8, 3, 100, (index) => (index < 4 ? "One" : "Two"));

test("a heading starts a row and makes room for itself", () => {
  expect(chapters).toEqual([
    { first: 0, end: 3, top: HEADING_HEIGHT, heading: "One" },
    { first: 3, end: 4, top: HEADING_HEIGHT + 100 },
    { first: 4, end: 7, top: 2 * HEADING_HEIGHT + 200, heading: "Two" },
    { first: 7, end: 8, top: 2 * HEADING_HEIGHT + 300 },
  ]);
});

test("every cell is in exactly one row, and no row is too long", () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(fc.nat(200), upTo(6), upTo(20), (count, columns, chapter) => {
      const rows = layRows(count, columns, 10, (index) => `${Math.floor(index / chapter)}`);
      const cells = rows.map(({ first, end }) => Array.from({ length: end - first }, (_, column) => first + column));
      expect(cells.flat()).toEqual([...Array(count).keys()]);
      expect(cells.filter(({ length }) => length > columns)).toEqual([]);
    }),
  );
});

test.each([
  [2, "down", 3],
  [5, "up", 3],
  [3, "right", 4],
  [1, "PageDown", 7],
  [6, "PageUp", 2],
  [1, "End", 7],
  [5, "Home", 0],
  [1, "up", undefined],
  [0, "left", undefined],
  [7, "down", undefined],
  [7, "right", undefined],
  [3, "confirm", undefined],
])("from cell %i, %s leads to %s", (from, key, to) => expect(cellAfter(chapters, from, key)).toBe(to));
