import fc from "fast-check";
import { expect, test } from "vitest";
import { areaOf, contains } from "../../src/render/area.ts";
import { Camera, pinToEdge } from "../../src/render/camera.ts";
import { fitViewport } from "../../src/render/viewport.ts";

const FRAME = 1 / 60;

/** It shows 15 tiles by 10 of a level of 48 by 32. */
function cameraAt(x, y) {
  const camera = Object.assign(new Camera(), {
    screen: { width: 360, height: 240 },
    bounds: areaOf({ width: 48, height: 32 }),
  });
  follow(camera, x, y);
  return camera;
}

const follow = (camera, x, y, seconds = FRAME) =>
  camera.move({ tile: { x, y }, tileSize: 24, looksAhead: true }, seconds);
const middleOf = ({ view }) => (view.left + view.right) / 2 - 0.5;

/** Runs at six tiles a second, and then stands for a second. */
function run(camera, from, to) {
  const frames = Math.abs(to - from) * 10;
  for (let frame = 1; frame <= frames + 60; frame++)
    follow(camera, from + (to - from) * Math.min(1, frame / frames), 16);
}

test("it starts on the player, and shows more of the way that he has been running", () => {
  const camera = cameraAt(20, 16);
  expect(middleOf(camera)).toBe(20);
  run(camera, 20, 28);
  expect(middleOf(camera)).toBeCloseTo(31);
  run(camera, 28, 16);
  expect(middleOf(camera)).toBeCloseTo(13);
});

test("a step back to dig does not swing the view round", () => {
  const camera = cameraAt(20, 16);
  run(camera, 20, 28);
  run(camera, 28, 27);
  expect(middleOf(camera)).toBeGreaterThan(29);
});

test("it glides to a tile that it is sent to, the same way at any frame rate", () => {
  const [slow, fast] = [30, 120].map((hertz) => {
    const camera = cameraAt(10, 16);
    for (let frame = 0; frame < hertz / 10; frame++) camera.move({ tile: { x: 40, y: 16 }, tileSize: 24 }, 1 / hertz);
    return middleOf(camera);
  });
  expect(slow).toBeCloseTo(fast);
  expect(slow > 15 && slow < 35).toBe(true);
});

test("wherever the player jumps to, he is in view and nothing past the level is", () => {
  const tile = fc.record({ x: fc.integer({ min: 0, max: 47 }), y: fc.integer({ min: 0, max: 31 }) });
  const property = fc.property(fc.array(tile), (tiles) => {
    const camera = cameraAt(0, 0);
    for (const { x, y } of tiles) {
      follow(camera, x, y);
      expect(contains(camera.view, areaOf({ width: 1, height: 1 }, x, y))).toBe(true);
      expect(contains(camera.bounds, camera.view)).toBe(true);
    }
  });
  fc.assert(property);
});

test("a zoom out ends within a second, exactly, with the level centred", () => {
  const camera = cameraAt(0, 0);
  for (let frame = 0; frame < 60; frame++) camera.move({ tile: { x: 0, y: 0 }, tileSize: 6 }, FRAME);
  expect(camera.view).toEqual({ left: -6, top: -4, right: 54, bottom: 36 });
});

test("a pinch keeps the same place under the fingers, and the view stays there until it is called back", () => {
  const camera = cameraAt(20, 16);
  const held = camera.placeAt({ x: 48, y: 48 });
  camera.drag({ x: 48, y: 48 }, { x: 96, y: 144 }, 48);
  const aim = { tile: { x: 20, y: 16 }, tileSize: 48 };
  camera.move(aim, 9);
  expect(camera.placeAt({ x: 96, y: 144 })).toEqual(held);
  camera.isLoose = false;
  camera.move(aim, 9);
  expect(middleOf(camera)).toBe(20);
});

test("a tile out of view is pinned to the nearest edge, and one that partly shows is not", () => {
  const view = areaOf({ width: 10, height: 10 });
  expect(pinToEdge(view, { x: 12, y: 4 })).toEqual({ place: { x: 9, y: 4 }, beyond: { x: 3, y: 0 } });
  expect(pinToEdge(view, { x: -0.5, y: 4 })).toBeUndefined();
});

test.each([
  ["the smallest level fills the width", 8, 6, { tileSize: 97, wholeTileSize: 97, width: 776 }],
  ["one that fits at 24 px is whole", 16, 12, { tileSize: 48, wholeTileSize: 48 }],
  ["the usual one scrolls, and fills the height", 28, 16, { tileSize: 58, width: 780, height: 928 }],
  ["the largest has the least tiles", 48, 32, { tileSize: 48, width: 780, height: 930 }],
  ["a long, low one is not blown up", 48, 6, { tileSize: 64, height: 384 }],
])("on a phone, %s", (_, width, height, viewport) => {
  expect(fitViewport({ width, height }, { width: 390, height: 465 }, 2, 24)).toMatchObject(viewport);
});
