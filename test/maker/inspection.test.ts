import { expect, test } from "vitest";
import { cellAt, TILE_SYMBOLS, Tile } from "../../src/components/runner.ts";
import { hasNoIdleLink, isTidy, isWellConnected, needsDig } from "../../src/maker/inspection.ts";
import { Site } from "../../src/maker/site.ts";

/** A map whose last row is the ground, with each column of ladder as a link. */
function siteOf(map) {
  const rows = map.split(" ");
  const site = new Site({ width: rows[0].length, height: rows.length }, [rows.length - 1], () => true, false);
  const cellsOf = (symbols) => site.cells.filter((_, at) => symbols.includes(rows.join("")[at]));
  for (const [tile, symbol] of [...TILE_SYMBOLS].entries()) for (const cell of cellsOf(symbol)) site.build(cell, tile);
  const links = [...rows[0]].flatMap((_, x) => {
    const ys = [...rows.keys()].filter((y) => rows[y][x] === "H");
    const ends = [cellAt(x === 0 ? 1 : x - 1, ys[0] - 1), cellAt(x, ys.at(-1))];
    const cells = ys.map((y) => cellAt(x, y));
    return ys.length > 0 ? [{ tile: Tile.Ladder, cells, ends, under: cells.map(() => Tile.Empty) }] : [];
  });
  return { site, links, actors: cellsOf("&0") };
}

test.each([
  ["under a lid", "&... #### .$.. ####", true],
  ["overhead, with no ladder", ".$.. .#.. &... ####", true],
  ["under a false brick", "&... #X## .$.. ####", false],
  ["up a ladder", ".$.. H#.. H.&. ####", false],
  ["sealed in with a guard, who might carry it", "&... #### .$.0 ####", false],
  ["across a gap that heads might fill", "&..$ #..# #00# ####", false],
])("gold %s: is a dig proven to be needed?", (_, map, isNeeded) => {
  const { site, actors } = siteOf(map);
  expect(needsDig(site, actors)).toBe(isNeeded);
});

test.each([
  ["two ladders", "...... H####H H....H ######", true],
  ["one ladder", "...... H##### H..... ######", false],
  ["no ladder", "...... .####. ...... ######", false],
  ["a pit", "....... H#.#H.. H###H.. #######", false],
])("a floor with %s: is it well connected?", (_, map, isGood) => {
  const { site, links } = siteOf(map);
  expect(isWellConnected(site, links)).toBe(isGood);
});

test.each([
  ["gold", "..$. H### H.&. ####", true],
  ["the way out", "..S. H### H.&. ####", true],
  ["nothing", ".... H### H.&$ ####", false],
])("the only ladder to %s: is it of use?", (_, map, isUseful) => {
  const { site, links, actors } = siteOf(map);
  expect(hasNoIdleLink(site, links, actors[0])).toBe(isUseful);
});

test.each([
  ["a floor", "..... .###. ..... #####", true],
  ["a lone brick", "..... ..#.. ..... #####", false],
  ["a slot", "..... .###. .#.#. ..... #####", false],
])("%s: is it tidy?", (_, map, isNeat) => {
  expect(isTidy(siteOf(map).site)).toBe(isNeat);
});
