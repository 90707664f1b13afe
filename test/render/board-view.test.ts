import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createEventLog, report } from "../../src/engine/events.ts";
import { BoardView } from "../../src/render/board-view.ts";
import { restingFrame } from "../../src/render/scene.ts";

const BLOCK = Array(16).fill("a".repeat(16));
const PALETTE = { " ": "#000000", a: "#ffffff" };

/** Just enough of an element to record where images are drawn. */
function fakeElement() {
  const context = {
    drawn: [],
    drawImage(image, x, y) {
      if (image.context) Object.assign(context, { drawn: [], baseLeft: x });
      else context.drawn.push([x, y]);
    },
    clearRect: () => context.drawn.splice(0),
    fillRect() {},
    ...Object.fromEntries(
      ["save", "restore", "beginPath", "rect", "clip", "setTransform"].map((name) => [name, () => {}]),
    ),
  };
  const element = {
    context,
    style: {},
    children: [],
    append: (child) => element.children.push(child),
    addEventListener() {},
    getContext: () => context,
    getBoundingClientRect: () => ({
      left: 100,
      top: 50,
      width: Number.parseFloat(element.style.width),
      height: Number.parseFloat(element.style.height),
    }),
  };
  return element;
}

const canvases = [];
const makeImage = vi.fn(() => ({ close() {} }));

class FakeOffscreenCanvas {
  transferToImageBitmap = makeImage;
  getContext = () => ({ canvas: this, putImageData() {}, drawImage() {} });
}

beforeEach(() => {
  vi.stubGlobal("OffscreenCanvas", FakeOffscreenCanvas);
  vi.stubGlobal("document", { createElement: () => canvases[canvases.push(fakeElement()) - 1] });
  vi.stubGlobal("ImageData", class {});
});
afterEach(() => vi.unstubAllGlobals());

function board(width, height, more = {}) {
  const world = { stamp: 0 };
  const scene = {
    palette: () => PALETTE,
    size: () => ({ width, height }),
    stillStamp: () => world.stamp,
    drawStill: vi.fn((painter) => {
      for (let x = 0; x < width; x++) painter.sprite(BLOCK, x, 0);
    }),
    drawMoving() {},
    effects: { 7: { frames: [BLOCK], seconds: 1, rise: 1 } },
    ...more,
  };
  const container = fakeElement();
  const view = new BoardView(container, scene);
  const [surface] = container.children;
  const draw = (extras, seconds = 0) => view.draw({ ...restingFrame(world), seconds }, extras);
  return { view, world, scene, surface, still: () => canvases.at(-1), moving: surface, draw };
}

test("a tile is a whole number of device pixels, even at an awkward ratio", () => {
  const { view, draw, still, surface } = board(28, 16);
  view.resize(412, 800, 2.625);
  draw();
  expect([still().width, still().height]).toEqual([28 * 38, 16 * 38]);
  expect(surface.style.width).toBe(`${(28 * 38) / 2.625}px`);
});

test("a small level is not blown up past 96 CSS pixels a tile", () => {
  const { view, draw, surface } = board(3, 2);
  view.resize(1000, 1000, 2);
  draw();
  expect(surface.style.width).toBe("288px");
});

test("the still layer is redrawn for a new stamp, palette or size, and for nothing else", () => {
  const { view, draw, scene, world } = board(10, 10);
  const changes = [
    () => view.resize(100, 100, 1),
    () => world.stamp++,
    () => view.setPalette({ ...PALETTE }),
    () => view.resize(200, 200, 1),
  ];
  for (const change of changes) {
    change();
    draw();
    expect(scene.drawStill).toHaveBeenCalled();
    scene.drawStill.mockClear();
    draw();
    expect(scene.drawStill).not.toHaveBeenCalled();
  }
  view.resize(200, 200, 1);
  draw();
  expect(scene.drawStill).not.toHaveBeenCalled();
});

test("a change to one tile repaints it and the edge of the next, and no more", () => {
  const drawStill = (painter, { stamp }) => {
    for (let x = 0; x < 10; x++) painter.sprite(BLOCK, x, 0, stamp > 0 && x === 4);
  };
  const { view, draw, still, world } = board(10, 10, { drawStill });
  view.resize(100, 100, 1);
  draw();
  world.stamp++;
  draw();
  expect(still().context.drawn.map(([x]) => x)).toEqual([40, 50]);
});

test("a sprite is scaled once, however often it is drawn", () => {
  const { view, draw } = board(10, 10, { drawMoving: (painter) => painter.sprite(BLOCK, 1, 1, true) });
  view.resize(250, 250, 1);
  draw();
  expect(makeImage).toHaveBeenCalled();
  makeImage.mockClear();
  draw();
  expect(makeImage).not.toHaveBeenCalled();
});

test("sprites prepared while a level waits are not scaled again in play", () => {
  const art = [...BLOCK];
  const { view, draw, scene } = board(10, 10, { movingSprites: [art] });
  view.resize(250, 250, 1);
  draw();
  view.prepare({});
  makeImage.mockClear();
  scene.drawMoving = (painter) => painter.sprite(art, 1, 1, true);
  draw();
  expect(makeImage).not.toHaveBeenCalled();
});

test("a wide level scrolls to its focus and stops at its edges", () => {
  const { view, draw, still } = board(40, 5, { minTileSize: () => 20 });
  view.resize(100, 100, 1);
  for (const [focus, leftmost] of [
    [0, 0],
    [20, 18],
    [39, 35],
  ]) {
    draw({ focus: { x: focus, y: 0 } });
    expect(view.tileAt({ x: 110, y: 80 })).toEqual({ x: leftmost + 0.5, y: 1.5 });
  }
  draw({ whole: true, focus: { x: 39, y: 0 } });
  expect(still().context.drawn).toHaveLength(40);
});

test("once prepared, the largest level is zoomed into, crossed and zoomed out of with nothing painted afresh", () => {
  const { view, draw, scene, world } = board(48, 32, { minTileSize: () => 24 });
  view.resize(390, 470, 3);
  draw({ standsBack: true });
  view.prepare(world);
  scene.drawStill.mockClear();
  const sizes = new Set();
  for (let frame = 0; frame < 300; frame++) {
    draw({ glide: 1 / 60, focus: { x: frame / 5, y: frame / 8 }, standsBack: frame > 250 });
    sizes.add(view.camera.tileSize);
  }
  expect([sizes.size > 20, sizes.has(72), view.camera.tileSize]).toEqual([true, true, 24]);
  expect(scene.drawStill).not.toHaveBeenCalled();
});

test("a level too large to keep whole has a still layer that always covers the view, and is seldom redrawn", () => {
  const { view, draw, still, moving, scene } = board(500, 5, { minTileSize: () => 20 });
  view.resize(100, 100, 1);
  for (let pixel = 0; pixel <= 3900; pixel += 5) {
    draw({ focus: { x: 2 + pixel / 20, y: 0 } });
    const left = moving.context.baseLeft;
    expect(left <= 0 && left + still().width >= 100).toBe(true);
    expect(Math.abs((still().context.drawn[0][0] + left + pixel) % 20)).toBe(0);
  }
  expect(still().width).toBeLessThanOrEqual(760);
  expect(scene.drawStill.mock.calls.filter(([painter]) => painter.canvas).length).toBeLessThanOrEqual(13);
});

test("an empty margin takes no room, and within a level the view only grows", () => {
  let extent = { left: 10, top: 10, right: 15, bottom: 15 };
  const { view, draw } = board(40, 40, { extent: () => extent });
  const corner = () => view.tileAt({ x: 100, y: 50 });
  view.resize(100, 100, 1);
  draw();
  expect([view.camera.tileSize, corner()]).toEqual([20, { x: 10, y: 10 }]);
  extent = { left: 15, top: 15, right: 20, bottom: 20 };
  draw();
  expect([view.camera.tileSize, corner()]).toEqual([10, { x: 10, y: 10 }]);
  view.startLevel();
  draw();
  expect([view.camera.tileSize, corner()]).toEqual([20, { x: 15, y: 15 }]);
});

test("a pinch stops at the whole level and at the largest tiles, and settles on whole pixels", () => {
  const { view, draw } = board(30, 7, { minTileSize: () => 24 });
  const pinch = (factor) => {
    view.drag({ x: 200, y: 100 }, { x: 200, y: 100 }, factor);
    view.endDrag();
    draw();
    return view.camera.tileSize;
  };
  view.resize(390, 400, 1);
  draw();
  expect([0.1, 1.5, 100].map(pinch)).toEqual([13, 20, 96]);
});

test("in mid-pinch the picture is stretched, and nothing is painted afresh", () => {
  const { view, draw, scene, world } = board(30, 7, { minTileSize: () => 24 });
  view.resize(390, 400, 1);
  draw();
  scene.drawStill.mockClear();
  view.drag({ x: 200, y: 100 }, { x: 200, y: 100 }, 1.1);
  draw();
  view.prepare(world);
  expect(scene.drawStill).not.toHaveBeenCalled();
});

test("an effect rises from its tile and then ends", () => {
  const { view, draw, moving } = board(10, 10);
  const events = createEventLog();
  report(events, 7, 2, 3);
  report(events, 8, 0, 0);
  view.resize(100, 100, 1);
  view.showEvents(events, 5);
  draw(undefined, 5.5);
  expect([view.hasEffects, moving.context.drawn]).toEqual([true, [[20, 25]]]);
  draw(undefined, 6);
  expect([view.hasEffects, moving.context.drawn]).toEqual([false, []]);
});
