import { afterEach, expect, test, vi } from "vitest";
import { MAX_LEVELS } from "../../src/formats/limits.ts";
import { COPIES } from "../../src/library/shelf.ts";
import { corridor, Device, RULES } from "../support/device.ts";

afterEach(() => vi.restoreAllMocks());

const cave = (name, rows = ["&$"]) => ({ name, rows });
const namesIn = (shelf, id) =>
  shelf
    .find(id)
    ?.places.map(({ level }) => level.name)
    .join("");

async function shelfWith(names, device = new Device()) {
  const tab = await device.openTab();
  const { shelf } = tab.of(RULES.cave);
  const { id, saved } = shelf.create(
    "Mine",
    Array.from(names, (name) => cave(name)),
  );
  await saved;
  return { device, tab, shelf, id, ids: shelf.find(id).places.map((place) => place.id) };
}
const otherShelf = async (device) => (await device.openTab()).of(RULES.cave).shelf;

test("editing or moving one level of a full pack writes that level's record alone, and no more fit", async () => {
  const { shelf, id, ids } = await shelfWith("a".repeat(MAX_LEVELS));
  const writes = ["put", "delete"].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
  await shelf.edit(id, ids[1000], cave("b"));
  await shelf.move(id, ids[1000], 0);
  expect(writes.flatMap((spy) => spy.mock.calls.map((call) => call.at(-1)))).toEqual([
    `levels/cave/${id}/${ids[1000]}`,
    `ranks/cave/${id}/${ids[1000]}`,
  ]);
  expect(() => shelf.add({ id, name: "" }, cave("c"))).toThrow(/limit of 2,000/);
});

test("levels that one pack cannot hold make a second, and none can be moved into the full one", async () => {
  const { device, shelf, id } = await shelfWith(`${"a".repeat(MAX_LEVELS)}bc`);
  const [first, second] = shelf.own;
  expect(() => shelf.transfer(second.id, second.places[0].id, first)).toThrow(/limit of 2,000/);
  const other = await otherShelf(device);
  expect(other.own.map(({ name, places }) => `${name}: ${places.length}`)).toEqual(["Mine: 2000", "Mine 2: 2"]);
  expect([first.id, namesIn(other, second.id), other.unusedName("Mine")]).toEqual([id, "bc", "Mine 3"]);
});

test("levels can be put between the same two for ever", async () => {
  const { device, shelf, id } = await shelfWith("<>");
  const digits = "0123456789".repeat(8);
  for (const [index, name] of [...digits].entries()) shelf.add({ id, name: "" }, cave(name), index + 1);
  await device.settle();
  expect(namesIn(await otherShelf(device), id)).toBe(`<${digits}>`);
});

test("a move in one tab and an edit in another both hold", async () => {
  const { device, shelf, id, ids } = await shelfWith("abc");
  const other = await otherShelf(device);
  await Promise.all([shelf.move(id, ids[0], 2), other.edit(id, ids[0], cave("A"))]);
  expect(namesIn(await otherShelf(device), id)).toBe("bcA");
});

test("two tabs that edit one level keep both versions side by side, each with all its strokes", async () => {
  const { device, shelf, id, ids } = await shelfWith("abc");
  const other = await otherShelf(device);
  for (const name of "12") await shelf.edit(id, ids[1], cave(name));
  for (const name of "xy") await other.edit(id, ids[1], cave(name));
  await device.settle();
  expect([namesIn(shelf, id), shelf.countRivals(id, ids[1])]).toEqual(["ay2c", 1]);
});

test("a pack removed in one tab while another edits it is gone, and that tab can tell", async () => {
  const { device, shelf, id, ids } = await shelfWith("abc");
  const other = await otherShelf(device);
  await shelf.removePack(id);
  device.time += 1000;
  await other.edit(id, ids[1], cave("B"));
  await device.settle();
  expect([other.wasRemoved(id), other.wasRemoved("never"), (await otherShelf(device)).own]).toEqual([true, false, []]);
});

test("a collection takes a level once, and can be begun again after it was removed", async () => {
  const { shelf } = await shelfWith("");
  for (const name of "aab") shelf.gather(COPIES, cave(name));
  expect(namesIn(shelf, COPIES.id)).toBe("ab");
  shelf.removePack(COPIES.id);
  await shelf.gather(COPIES, cave("c")).saved;
  expect(namesIn(shelf, COPIES.id)).toBe("c");
});

test("a proof belongs to the map and rules: a new name keeps it, and a changed tile does not", async () => {
  const { replays } = (await new Device().openTab()).of(RULES.runner);
  replays.prove(corridor(0), 1, [
    { action: 2, ticks: 27 },
    { action: 3, ticks: 12 },
  ]);
  replays.prove(corridor(1), 1, [{ action: 2, ticks: 27 }]);
  const levels = [corridor(0, "Named"), corridor(1), { ...corridor(0), rules: "classic" }];
  expect(levels.map((level) => replays.proofOf(level)?.ticks)).toEqual([39, undefined, undefined]);
});

test("only built-in campaigns lock levels, and a win opens the level after it", async () => {
  const { tab, shelf, id } = await shelfWith("abc");
  const { progress } = tab.of(RULES.cave);
  const openIn = (pack) => pack.places.map((_, index) => progress.isOpen(pack, index));
  expect([openIn(shelf.find(id)), openIn(shelf.builtIn)]).toEqual([
    [true, true, true],
    [true, false, false, false],
  ]);
  progress.credit(shelf.builtIn.places[2].level);
  expect([openIn(shelf.builtIn), progress.startingLevel(shelf.builtIn)]).toEqual([[true, false, true, true], 0]);
});

test("a setting changed in one tab leaves another tab's change alone", async () => {
  const device = new Device();
  const [first, second] = [await device.openTab(), await device.openTab()];
  await first.library.preferences.change({ theme: "lcd", packs: { cave: "a" } });
  await second.library.preferences.change({ volume: 0.2, packs: { pits: "b" } });
  await device.settle();
  await first.library.preferences.change({ volume: 0.7 });
  const { current } = (await device.openTab()).library.preferences;
  expect(current).toMatchObject({ theme: "lcd", volume: 0.7, packs: { cave: "a", pits: "b" } });
});
