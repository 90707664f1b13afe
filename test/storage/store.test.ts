import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { createStore, entries, set } from "idb-keyval";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { InputError } from "../../src/engine/input-error.ts";
import { readBackup, writeBackup } from "../../src/storage/backup.ts";
import { KINDS, PACK, PROGRESS } from "../../src/storage/records.ts";
import { Store } from "../../src/storage/store.ts";

const SAMPLE = readFileSync(new URL("samples/backup-1.json", import.meta.url), "utf8");

let databases = 0;
beforeEach(() => databases++);
afterEach(() => vi.restoreAllMocks());

async function openTab() {
  const store = new Store(`test ${databases}`);
  await store.load();
  return store;
}
const raw = () => createStore(`test ${databases}`, "records");
const progress = (highest, bestScore = 0) => ({ highest, bestScore });

/** Makes writes to matching keys fail as they do on a full disk. */
function fillDisk(keys = /./) {
  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (keys.test(key)) throw new DOMException("Full", "QuotaExceededError");
    return put.call(this, value, key);
  });
}

describe("the store", () => {
  test("two tabs never lower each other's progress", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await Promise.all([first.merge(PROGRESS, "a", progress(5, 100)), second.merge(PROGRESS, "a", progress(2, 900))]);
    expect((await openTab()).get(PROGRESS, "a")).toEqual(progress(5, 900));
  });

  test("a change that cannot be written still shows, is reported, and is written later", async () => {
    const store = await openTab();
    fillDisk();
    expect(await store.merge(PROGRESS, "a", progress(3))).toBe(false);
    await store.load();
    expect([store.trouble, store.get(PROGRESS, "a")]).toEqual(["full", progress(3)]);
    vi.restoreAllMocks();
    await store.merge(PROGRESS, "b", progress(1));
    expect([store.trouble, (await openTab()).get(PROGRESS, "a")]).toEqual([undefined, progress(3)]);
  });

  test("a pack that does not fit does not stop progress being saved", async () => {
    const store = await openTab();
    fillDisk(/^pack/);
    await store.merge(PACK, "big", { name: "Big", levels: [] });
    await store.merge(PROGRESS, "a", progress(3));
    expect([store.trouble, (await openTab()).get(PROGRESS, "a")]).toEqual(["full", progress(3)]);
  });

  test.each([
    ["damaged", { version: 1, data: { highest: "many" } }],
    ["not even wrapped", 7],
    ["from a newer version", { version: 2, data: progress(9) }],
  ])("a record that is %s is kept aside, not overwritten", async (_, record) => {
    await set("progress/a", record, raw());
    const store = await openTab();
    expect([store.get(PROGRESS, "a"), store.hasUnreadableInPlace]).toEqual([undefined, true]);
    await store.merge(PROGRESS, "a", progress(1));
    expect((await entries(raw())).map(([, value]) => value)).toEqual([record, { version: 1, data: progress(1) }]);
  });

  test("a record set aside comes back in a version that can read it", async () => {
    await set("aside/x/progress/a", { version: 1, data: progress(9) }, raw());
    await set("progress/a", { version: 1, data: progress(2, 50) }, raw());
    await openTab();
    expect(await entries(raw())).toEqual([["progress/a", { version: 1, data: progress(9, 50) }]]);
  });
});

describe("backups", () => {
  async function restored(text) {
    const store = await openTab();
    await store.writeTogether(readBackup(text));
    await store.load();
    return store;
  }

  test("the version 1 sample, which has a record of every kind, opens whole", async () => {
    const store = await restored(SAMPLE);
    expect(KINDS.map((kind) => store.list(kind).length)).toEqual(KINDS.map(() => 1));
    expect(JSON.parse(writeBackup(store))).toEqual(JSON.parse(SAMPLE));
  });

  test("restoring keeps later progress and edits, and doing it twice adds nothing", async () => {
    const store = await openTab();
    await store.merge(PROGRESS, "runner/built-in", progress(9));
    await store.merge(PACK, "cave/mine", { name: "Mine", levels: [{ id: "a", text: "edited" }] });
    await restored(SAMPLE);
    const after = await restored(SAMPLE);
    expect(after.get(PROGRESS, "runner/built-in")).toEqual(progress(9, 12250));
    const { levels } = after.get(PACK, "cave/mine");
    expect(levels.map(({ text }) => text)).toEqual(["edited", "; One\n&.$\n###\n"]);
    expect(levels[0].id).not.toBe(levels[1].id);
  });

  test("a restore that does not fit stores none of it", async () => {
    fillDisk(/^settings/);
    expect((await restored(SAMPLE)).entries()).toEqual([]);
  });

  test.each([
    [SAMPLE.slice(0, 400), /cut off or damaged/],
    ["; LEVELS.TXT", /not a Gold Runner backup/],
    ["[1]", /not a Gold Runner backup/],
    [SAMPLE.replace('"version": 1', '"version": 2'), /newer version/],
    [SAMPLE.replace('"highest": 4', '"highest": -4'), /"progress\/runner\/built-in" in this backup is damaged/],
  ])("bad backup %# is refused, with its cause", (text, cause) => {
    expect(() => readBackup(text)).toThrow(cause);
  });

  test("any JSON in place of a record is either read or refused as bad input", () => {
    fc.assert(
      fc.property(fc.constantFrom(...KINDS), fc.jsonValue(), (kind, data) => {
        const records = { [`${kind.name}/a`]: { version: 1, data } };
        try {
          readBackup(JSON.stringify({ ...JSON.parse(SAMPLE), records }));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
    );
  });
});
