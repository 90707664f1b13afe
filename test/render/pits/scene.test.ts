import { describe, expect, it } from "vitest";
import { pitsSounds, pitsTune } from "../../../src/audio/pits.ts";
import { PitsEvent } from "../../../src/components/pits.ts";
import { Bitmap, paintWorld } from "../../../src/render/bitmap.ts";
import { ITEM_SPRITES } from "../../../src/render/pits/ground-art.ts";
import { legendSprites } from "../../../src/render/pits/legend.ts";
import { BARREL, OBJECT_SPRITES } from "../../../src/render/pits/object-art.ts";
import { INTRO_PAGES, PICTURE_NAMES, pictureFor } from "../../../src/render/pits/pictures.ts";
import { GHOST_POSES, SOLID_POSES } from "../../../src/render/pits/player-art.ts";
import { pitsScene } from "../../../src/render/pits/scene.ts";
import { level, play, YELLOW_GEM } from "../../systems/pits/support.ts";

const palette = pitsScene.palette(0);
const worldAfter = (map, script, carry = []) => play(map, script, carry).world;
const pixels = (world) => Buffer.from(paintWorld(pitsScene, world, palette).data).toString("base64");

/** Where, and how solidly, one sprite is drawn in a frame. */
function sightings(art, previous, world, blend) {
  const seen = [];
  const painter = {
    opacity: 1,
    fill() {},
    sprite(drawn, x, y) {
      if (drawn === art) seen.push({ x, y, opacity: painter.opacity });
    },
  };
  pitsScene.drawMoving(painter, { world, previous, blend, seconds: 0, secondsSinceEnd: 0 });
  expect(painter.opacity).toBe(1);
  return seen;
}

describe("the art", () => {
  const tiles = [
    ...Object.values(legendSprites).flatMap(Object.values),
    ...Object.values(OBJECT_SPRITES),
    ...[...SOLID_POSES, ...GHOST_POSES].flatMap(Object.values),
    ...Object.values(pitsScene.effects).flatMap(({ frames }) => frames),
  ];

  it("is 16 by 16", () => {
    expect(new Set(tiles.flatMap((art) => [art.length, ...art.map((row) => row.length)]))).toEqual(new Set([16]));
  });

  it("uses only the palette's inks", () => {
    const pictures = [...[...PICTURE_NAMES, ""].map(pictureFor), ...INTRO_PAGES.map(({ picture }) => picture())];
    const bitmap = new Bitmap(1, 1, palette);
    for (const art of [...tiles, ...pictures]) expect(() => bitmap.sprite(art, 0, 0)).not.toThrow();
  });

  it("gives every gem and key its own outline", () => {
    expect(new Set(ITEM_SPRITES.map((art) => art.join("").replace(/[^.]/g, "#"))).size).toBe(7);
  });

  it("finds a picture by base name, and has a placeholder for any other", () => {
    expect(pictureFor("Disk:art/WIN.iff")).toBe(pictureFor("win"));
    expect(pictureFor("constructor")).toBe(pictureFor("nothing"));
    expect(pictureFor("nothing")).not.toBe(pictureFor("win"));
  });
});

describe("motion", () => {
  const row = level("....", "@$..");

  it("a pushed barrel and the player slide, and slide back on undo", () => {
    const [start, pushed] = [worldAfter(row, ""), worldAfter(row, "right")];
    expect(sightings(BARREL, start, pushed, 0.25)).toEqual([{ x: 1.25, y: 0, opacity: 1 }]);
    expect(sightings(BARREL, pushed, start, 0.25)).toEqual([{ x: 1.75, y: 0, opacity: 1 }]);
    expect(pitsScene.focus({ previous: start, world: pushed, blend: 0.25 })).toEqual({ x: 0.25, y: 0 });
  });

  it("a barrel fades as it goes over the edge", () => {
    const ledge = level("..", "@$");
    expect(sightings(BARREL, worldAfter(ledge, ""), worldAfter(ledge, "right"), 0.5)).toEqual([
      { x: 1.5, y: 0, opacity: 0.75 },
    ]);
  });

  it.each([
    ["APPEAR", 0.5],
    ["MAP", 1],
  ])("halfway through %s#, a new barrel's opacity is %d", (command, opacity) => {
    const map = level(".s.", "@..", { "2,1": `${command}#3,1,52` });
    expect(sightings(BARREL, worldAfter(map, ""), worldAfter(map, "right"), 0.5)).toEqual([{ x: 2, y: 0, opacity }]);
  });
});

it("the yellow gem shows what is under a wall, and the whole map", () => {
  const [bare, hiding] = [level("..", "@#"), level(".R", "@#")];
  expect(pixels(worldAfter(hiding, ""))).toBe(pixels(worldAfter(bare, "")));
  expect(pixels(worldAfter(hiding, "yellow-gem", YELLOW_GEM))).not.toBe(
    pixels(worldAfter(bare, "yellow-gem", YELLOW_GEM)),
  );
  expect([worldAfter(bare, ""), worldAfter(bare, "yellow-gem", YELLOW_GEM)].map(pitsScene.minTileSize)).toEqual([
    24, 0,
  ]);
});

it("the still layer is redrawn for a switch, but not for a push", () => {
  const map = level("...s", "@$..");
  const [start, pushed, pressed] = ["", "right", "right:2"].map((script) =>
    pitsScene.stillStamp(worldAfter(map, script)),
  );
  expect([pushed === start, pressed === start]).toEqual([true, false]);
});

it("every event has a sound, and the tune's notes all begin within its loop", () => {
  expect(Object.keys(pitsSounds).map(Number)).toEqual(Object.values(PitsEvent));
  expect(pitsTune.tones.filter(({ pitch, delay }) => !(pitch > 40 && delay < pitsTune.seconds))).toEqual([]);
});

it("the empty margin round a pit is no part of what is shown", () => {
  const world = worldAfter(level("::::: ::..: :::::", "..... ..@.. ....."), "");
  expect(pitsScene.extent(world)).toEqual({ left: 2, top: 1, right: 4, bottom: 2 });
});
