import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { InputError } from "../../src/engine/input-error.ts";
import { MAX_LEVELS } from "../../src/formats/limits.ts";
import { identityOf } from "../../src/library/game-levels.ts";
import { FROM_FRIENDS } from "../../src/library/shelf.ts";
import { KINDS } from "../../src/storage/records.ts";
import { Device, fillDisk, RULES, step } from "../support/device.ts";

afterEach(() => vi.restoreAllMocks());

const SAMPLE = readFileSync(new URL("../storage/samples/backup-1.json", import.meta.url), "utf8");
const rules = RULES.cave;
const cave = (name, row = "&$") => ({ name, rows: [row] });
const backupOf = (records, version = 1) =>
  JSON.stringify({ format: "gold-runner-backup", version, records, unreadable: {} });
const packsIn = (tab) =>
  tab.of(rules).shelf.own.map(({ name, places }) => `${name}: ${places.map(({ level }) => level.name).join("")}`);
const newTab = () => new Device().openTab();

async function tabWith(names) {
  const tab = await newTab();
  const { id, saved } = tab.of(rules).shelf.create(
    "Mine",
    Array.from(names, (name) => cave(name)),
  );
  await saved;
  return { tab, id, ...tab.of(rules) };
}

test("a backup restored on an empty device is backed up the same", async () => {
  const { tab, shelf, id } = await tabWith("abc");
  await tab.restore(SAMPLE);
  await shelf.move(id, "0", 1);
  await shelf.removeLevel(id, "2");
  const other = await newTab();
  await other.restore(tab.backUp());
  expect(JSON.parse(other.backUp())).toEqual(JSON.parse(tab.backUp()));
});

test("a level edited since keeps its place, and the older version is marked as such", async () => {
  const { tab, shelf, id } = await tabWith("abc");
  const backup = tab.backUp();
  shelf.edit(id, "1", cave("B"));
  shelf.removeLevel(id, "0");
  await shelf.rename(id, "Renamed");
  const plan = await tab.planRestore(backup);
  expect(plan.packs).toMatchObject([{ name: "Renamed", otherName: "Mine", added: 1, outdated: 1, replaced: 0 }]);
  expect(packsIn(tab)).toEqual(["Renamed: Bc"]);
  await plan.apply(true);
  expect(packsIn(tab)).toEqual(["Renamed: aBc", "Renamed (older versions): b"]);
  expect((await tab.planRestore(backup)).changesNothing).toBe(true);
});

test("a later version from another device takes the place, and the one here is kept", async () => {
  const { tab, shelf, id } = await tabWith("ab");
  const other = await newTab();
  other.device.time += 1e9;
  await other.restore(tab.backUp());
  await shelf.edit(id, "1", cave("B"));
  const plan = await other.planRestore(tab.backUp());
  await plan.apply(true);
  expect([plan.packs[0].replaced, packsIn(other)]).toEqual([1, ["Mine: aB", "Mine (older versions): b"]]);
});

test("a full pack does not grow past its limit", async () => {
  const { tab, shelf, id } = await tabWith(`x${"a".repeat(MAX_LEVELS - 1)}`);
  const backup = tab.backUp();
  shelf.removeLevel(id, "0");
  await shelf.add({ id, name: "" }, cave("y")).saved;
  await tab.restore(backup);
  expect([shelf.find(id).places.length, packsIn(tab)[1]]).toEqual([MAX_LEVELS, "Mine (more): x"]);
});

test("onto another From friends, each level comes once and keeps its own win", async () => {
  const [here, there] = [await newTab(), await newTab()];
  const [mine, theirs, both] = [cave("m", "&.$"), cave("t", "&..$"), cave("b")];
  for (const level of [mine, both]) here.of(rules).shelf.gather(FROM_FRIENDS, level);
  for (const level of [theirs, both]) there.of(rules).shelf.gather(FROM_FRIENDS, level);
  await there.of(rules).progress.credit(theirs);
  await here.restore(there.backUp());
  const { shelf, progress } = here.of(rules);
  const seen = shelf.own[0].places.map((place) => `${place.level.name} ${progress.isWon(place)}`);
  expect(seen.sort()).toEqual(["b false", "m false", "t true"]);
});

test("a proof returns to a level that is here without it", async () => {
  const { tab, replays } = await tabWith("a");
  const other = await newTab();
  await other.restore(tab.backUp());
  replays.prove(cave("a"), 1, [{ action: 2, ticks: 1 }]);
  await other.restore(tab.backUp());
  expect(other.of(rules).replays.proofOf(cave("a"))?.ticks).toBe(1);
});

test.each([
  ["right", true],
  ["left", false],
])("a run of %j restored before its level arrives counts as a win: %s", async (moves, isWon) => {
  const tab = await newTab();
  const run = { version: 1, data: { rulesVersion: 1, seed: 1, moves, ticks: 1 } };
  await tab.restore(backupOf({ [`best/cave/${identityOf(rules, cave("a"))}/1`]: run }));
  const { shelf, progress } = tab.of(rules);
  const { id } = shelf.create("Mine", [cave("a")]);
  expect(progress.isWon(shelf.find(id).places[0])).toBe(isWon);
});

test("settings are replaced only if the player agrees", async () => {
  const tab = await newTab();
  await tab.library.preferences.change({ theme: "contrast", music: false });
  await tab.restore(SAMPLE, false);
  expect(tab.library.preferences.current).toMatchObject({ theme: "contrast", music: false, volume: 0.7 });
  await tab.restore(SAMPLE, true);
  expect(tab.library.preferences.current).toMatchObject({ theme: "lcd", music: true, volume: 0.4 });
});

test.each([
  ["nonsense", 1, 2],
  ["left", 1, 2],
  ["left", 0, 0],
])("a best of %j under rules %i replaces no real one, and wins no level", async (moves, rulesVersion, falseRuns) => {
  const tab = await newTab();
  const { shelf, replays, progress } = tab.of(rules);
  const levels = [cave("", "&.$"), cave("", "&..$")];
  const { id } = shelf.create("Mine", levels);
  step(await tab.play(rules, { pack: id }), "right:2");
  const run = { version: 1, data: { rulesVersion, seed: 1, moves, ticks: 0 } };
  const plan = await tab.planRestore(
    backupOf(Object.fromEntries(levels.map((level) => [`best/cave/${identityOf(rules, level)}/1`, run]))),
  );
  await plan.apply(true);
  expect([plan.progress.falseRuns, replays.bestOf(levels[0]).length, progress.countWon(shelf.find(id))]).toEqual([
    falseRuns,
    2,
    1,
  ]);
});

test("a restore that does not fit stores and shows none of it", async () => {
  const tab = await newTab();
  fillDisk(/^setting/);
  expect([await tab.restore(SAMPLE), tab.store.all(), await tab.device.raw()]).toEqual([false, [], {}]);
});

test("while storage cannot be read, backing up and restoring are refused with the reason", async () => {
  vi.spyOn(IDBFactory.prototype, "open").mockImplementation(() => {
    throw new DOMException("Denied", "SecurityError");
  });
  const tab = await newTab();
  expect(() => tab.backUp()).toThrow(/storage cannot be read/);
  await expect(tab.restore(SAMPLE)).rejects.toThrow(/storage cannot be read/);
});

test("a backup of four of the largest Sokoban packs, over 64 MB, is restored", async () => {
  const text = `; ${"x".repeat(8400)}`;
  const levels = Array.from({ length: 4 * MAX_LEVELS }, (_, rank) => [
    `levels/cave/p${rank % 4}/${rank}`,
    { version: 2, data: { text, key: "k", rank, editedAt: 1 } },
  ]);
  const packs = [0, 1, 2, 3].map((pack) => [`packs/cave/p${pack}`, { version: 2, data: { name: "Big" } }]);
  const backup = backupOf(Object.fromEntries([...packs, ...levels]), 2);
  expect(backup.length).toBeGreaterThan(64 * 1024 * 1024);
  expect((await (await newTab()).planRestore(backup)).packs.map(({ added }) => added)).toEqual([
    2000, 2000, 2000, 2000,
  ]);
});

test.each([
  [SAMPLE.slice(0, 400), /cut off or damaged/],
  ["; LEVELS.TXT", /not a Gold Runner backup/],
  ["[1]", /not a Gold Runner backup/],
  [SAMPLE.replace('"version": 1', '"version": 3'), /newer version/],
  [backupOf({ "medals/a": { version: 3, data: 1 } }, 2), /newer version/],
  [SAMPLE.replace('"highest": 4', '"highest": -4'), /"progress\/runner\/built-in" in this backup is damaged/],
])("bad backup %# is refused, with its cause", async (text, cause) => {
  await expect((await newTab()).planRestore(text)).rejects.toThrow(cause);
});

test("a backup saved with a byte order mark, or as UTF-16, is the same backup", async () => {
  const restored = async (bytes) => {
    const tab = await newTab();
    await tab.restore(bytes);
    return tab.backUp();
  };
  const clean = await restored(SAMPLE);
  for (const encoding of ["utf8", "utf16le"] as const) {
    expect(await restored(Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`, encoding))).toBe(clean);
  }
});

test("any JSON in place of a record, under any key, is either restored or refused as bad input", async () => {
  const tab = await newTab();
  const kinds = [
    ...KINDS.map(({ name }) => [name, 2]),
    ...["settings", "progress", "best", "pack", "suspended"].map((name) => [name, 1]),
  ];
  const sound = Object.values(JSON.parse(SAMPLE).records).map(({ data }) => data);
  const data = fc.oneof(fc.jsonValue(), fc.constantFrom(true, 1, ...sound));
  const id = fc.constantFrom("", "a", "cave", "cave/", "cave/a", "runner/a/b/c", "__proto__/a");
  const property = fc.asyncProperty(fc.constantFrom(...kinds), id, data, async ([name, version], rest, value) => {
    const result = await tab
      .restore(backupOf({ [`${name}/${rest}`]: { version, data: value } }))
      .catch((error) => error);
    if (result !== true) expect(result).toBeInstanceOf(InputError);
  });
  await fc.assert(property, { numRuns: 300 });
});
