import { afterEach, describe, expect, test, vi } from "vitest";
import { put } from "../../src/storage/entry.ts";
import { remove } from "../../src/storage/marks.ts";
import { PACK, SCORE, WIN } from "../../src/storage/records.ts";
import { Device, fillDisk } from "../support/device.ts";

afterEach(() => vi.restoreAllMocks());

async function opened(device = new Device()) {
  return { device, store: (await device.openTab()).store };
}
const afresh = async (device) => (await device.openTab()).store;
const score = (points) => put(SCORE, "g/a", { score: points, setBy: "" });
const named = (name) => put(PACK, "g/a", { name });

test("two tabs never lower each other's score", async () => {
  const { device, store } = await opened();
  const other = await afresh(device);
  await Promise.all([store.save([score(900)]), other.save([score(100)])]);
  expect([other, await afresh(device)].map((tab) => tab.get(SCORE, "g/a").score)).toEqual([900, 900]);
});

test("a change outranks an earlier one even if the clock has been put back", async () => {
  const { device, store } = await opened();
  await store.save([named("First")]);
  device.time -= 1e9;
  await (await afresh(device)).save([named("Second")]);
  expect((await afresh(device)).get(PACK, "g/a")).toEqual({ name: "Second" });
});

test("a deletion outranks an older write that arrives after it, and not a newer one", async () => {
  const { device, store } = await opened();
  const early = store.stamp();
  await store.save([remove(PACK, "g")]);
  await store.save([
    { ...named("Late"), stamp: early },
    put(PACK, "g/b", { name: "New" }),
    put(PACK, "gg/a", { name: "Apart" }, early),
  ]);
  const tab = await afresh(device);
  expect(["g/a", "g/b", "gg/a"].map((id) => tab.get(PACK, id)?.name)).toEqual([undefined, "New", "Apart"]);
});

describe("when storage is full", () => {
  test("a change still shows, is reported, and is written later", async () => {
    const { device, store } = await opened();
    const free = fillDisk();
    expect(await store.save([named("Mine")])).toBe(false);
    await store.load();
    expect([store.trouble.value, store.get(PACK, "g/a")]).toEqual(["full", { name: "Mine" }]);
    free();
    await store.save([score(1)]);
    expect([store.trouble.value, Object.keys(await device.raw())]).toEqual([undefined, ["packs/g/a", "scores/g/a"]]);
  });

  test("a pack that does not fit does not stop a win being saved", async () => {
    const { device, store } = await opened();
    fillDisk(/^packs/);
    await store.save([named("Big")]);
    await store.save([put(WIN, "g/key", true)]);
    expect([store.trouble.value, Object.keys(await device.raw())]).toEqual(["full", ["wins/g/key"]]);
  });

  test("saves of one record do not pile up", async () => {
    const { device, store } = await opened();
    fillDisk();
    for (let count = 1; count <= 20; count++) await store.save([named(`Name ${count}`)]);
    expect([device.notes.size, (await afresh(device)).get(PACK, "g/a")]).toEqual([1, { name: "Name 20" }]);
  });

  test("it is called full even if only the request says so, as in WebKit", async () => {
    const { store } = await opened();
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function () {
      this.transaction.onerror({ target: { error: new DOMException("Full", "QuotaExceededError") } });
      this.transaction.abort();
    });
    await store.save([named("Mine")]);
    expect(store.trouble.value).toBe("full");
  });
});

test("a page that is left aborts its transaction and starts none, and the next page makes its changes", async () => {
  const { device, store } = await opened();
  const original = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(function (value, key) {
    original.call(this, value, key);
    store.setFrozen(true);
  });
  expect(await store.save([named("Mine")])).toBe(false);
  const transactions = vi.spyOn(IDBDatabase.prototype, "transaction");
  await store.save([score(5)]);
  expect(transactions).not.toHaveBeenCalled();
  expect(await device.raw()).toEqual({});
  await afresh(device);
  expect([Object.keys(await device.raw()), device.notes.size]).toEqual([["packs/g/a", "scores/g/a"], 0]);
});

test.each([
  ["damaged", { version: 2, stamp: 1, by: "", data: { name: 7 } }],
  ["not even wrapped", 7],
  ["from a newer version", { version: 3, stamp: 1, by: "", data: { name: "Later" } }],
])("a record that is %s is kept aside, not overwritten", async (_, record) => {
  const device = new Device();
  await device.plant({ "packs/g/a": record });
  const { store } = await opened(device);
  expect([store.get(PACK, "g/a"), [...store.foreign.value.keys()]]).toEqual([undefined, ["packs/g/a"]]);
  await store.save([named("Mine")]);
  expect(Object.values(await device.raw())).toEqual([record, expect.objectContaining({ data: { name: "Mine" } })]);
});

test("a record set aside comes back in a version that can read it", async () => {
  const device = new Device();
  await device.plant({ "aside/x/wins/cave/key": { version: 2, stamp: 1, by: "", data: true } });
  await opened(device);
  expect(Object.keys(await device.raw())).toEqual(["wins/cave/key"]);
});
