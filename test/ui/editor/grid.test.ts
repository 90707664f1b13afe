import fc from "fast-check";
import { expect, test } from "vitest";
import { Camera } from "../../../src/ui/editor/camera.ts";
import {
  blockBetween,
  filledRows,
  frameBetween,
  lineBetween,
  moveRows,
  setTiles,
  wrapping,
} from "../../../src/ui/editor/grid.ts";

const drawn = (tiles) => setTiles(filledRows({ width: 5, height: 3 }, "."), tiles, "#");
const anyTile = fc.record({ x: fc.nat(30), y: fc.nat(30) });

test("shapes are drawn between two corners, given in any order", () => {
  const corners = [
    { x: 3, y: 2 },
    { x: 0, y: 0 },
  ] as const;
  expect(drawn(lineBetween(...corners))).toEqual(["#....", ".##..", "...#."]);
  expect(drawn(frameBetween(...corners))).toEqual(["####.", "#..#.", "####."]);
  expect(drawn(blockBetween(...corners))).toEqual(["####.", "####.", "####."]);
});

test("a line joins its ends without a gap", () => {
  fc.assert(
    fc.property(anyTile, anyTile, (from, to) => {
      const line = lineBetween(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      line.slice(1).forEach(({ x, y }, index) => {
        expect(Math.max(Math.abs(x - line[index].x), Math.abs(y - line[index].y))).toBe(1);
      });
    }),
  );
});

test("tiles off the map change nothing", () => {
  expect(
    drawn([
      { x: 5, y: 0 },
      { x: -1, y: 1 },
      { x: 0, y: 3 },
    ]),
  ).toEqual(drawn([]));
});

test("shifting wraps round, and resizing crops or pads", () => {
  const [rows, size] = [["abc", "def"], { width: 3, height: 2 }];
  expect(moveRows(rows, size, wrapping(size, { x: -1, y: 0 }), ".")).toEqual(["bca", "efd"]);
  expect(moveRows(rows, size, wrapping(size, { x: 0, y: 1 }), ".")).toEqual(["def", "abc"]);
  expect(moveRows(rows, { width: 2, height: 3 }, (tile) => tile, ".")).toEqual(["ab", "de", ".."]);
});

const phoneCamera = () =>
  Object.assign(new Camera(), { view: { width: 280, height: 280 }, map: { width: 28, height: 16 } });

test("the view starts on the whole map, and zooms out no further", () => {
  const camera = phoneCamera();
  camera.drag(camera.middle, { x: 0, y: 0 }, 0.1);
  expect([camera.tileSize, camera.origin]).toEqual([10, { x: 0, y: 60 }]);
});

test("a pinch keeps the tile under the fingers, and a drag stops at the edge", () => {
  const camera = phoneCamera();
  const fingers = { x: 205, y: 145 };
  camera.drag(fingers, fingers, 4);
  expect([camera.tileSize, camera.tileAt(fingers)]).toEqual([40, { x: 20, y: 8 }]);
  camera.drag(fingers, { x: 5000, y: 5000 });
  expect(camera.origin).toEqual({ x: 0, y: 0 });
  camera.reveal({ x: 27, y: 15 });
  expect(camera.tileAt({ x: 279, y: 279 })).toEqual({ x: 27, y: 15 });
});
