/** What released versions stored must open whole. The samples were made by playing those versions: never edit one. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatScript } from "../../src/engine/script.ts";
import { decodeLink, tokenIn } from "../../src/formats/link.ts";
import { Calendar } from "../../src/play/made/calendar.ts";
import { medalsWon } from "../../src/play/medals.ts";
import { KINDS, kindOf } from "../../src/storage/records.ts";
import { Device, fillDisk, RULES } from "../support/device.ts";

const { runner, pits, cave } = RULES;
const sample = (name) => readFileSync(new URL(`../storage/samples/${name}.json`, import.meta.url), "utf8");
const PROFILE_1 = JSON.parse(sample("profile-1"));

async function withRecords(records) {
  const device = new Device();
  await device.plant(records);
  return device.openTab();
}

async function withBackup(name) {
  const tab = await new Device().openTab();
  expect(await tab.restore(sample(name))).toBe(true);
  return tab;
}

const wonIn = (tab, rules, pack) =>
  pack.places.flatMap((place, index) => (tab.of(rules).progress.isWon(place) ? index + 1 : []));

describe.each([
  ["a version 1 profile", () => withRecords(PROFILE_1.records)],
  ["a version 1 backup", () => withBackup("backup-1-played")],
  ["a version 2 profile", () => withRecords(JSON.parse(sample("profile-2")).records)],
  ["a version 2 backup", () => withBackup("backup-2")],
])("%s", (_, open) => {
  test("has its settings, pack, proof, wins and bests", async () => {
    const tab = await open();
    const { shelf, progress, replays } = tab.of(runner);
    expect(tab.library.preferences.current).toMatchObject({ theme: "lcd", keypadSize: "large", sound: true });
    expect(tab.library.preferences.current.keys.runner.left[0]).toBe("KeyJ");
    const { name, places } = shelf.active;
    expect([name, ...places.map(({ level }) => `${level.name} ${level.rules}`)]).toEqual([
      "Pasted levels",
      "Één standard",
      "Two standard",
      "Three classic",
    ]);
    expect(places.map(({ level }) => replays.proofOf(level)?.ticks)).toEqual([39, undefined, undefined]);
    expect([wonIn(tab, runner, shelf.builtIn), wonIn(tab, runner, shelf.active)]).toEqual([[1], [1]]);
    expect([progress.bestScore("built-in"), replays.bestOf(shelf.builtIn.places[0].level).win.ticks]).toEqual([
      3250, 783,
    ]);
    expect(tab.store.foreign.value.size).toBe(0);
  });

  test("is credited with the third pit, which was won, and not with the two that were skipped", async () => {
    const tab = await open();
    const { shelf, progress } = tab.of(pits);
    expect([wonIn(tab, pits, shelf.builtIn), progress.startingLevel(shelf.builtIn)]).toEqual([[3], 3]);
  });

  test("continues each of its games where it was left", async () => {
    const tab = await open();
    const continued = [];
    for (const { id, saved } of tab.lobby.games) {
      const { rules, attempt } = await tab.lobby.open(RULES[saved.game], id);
      const { mode, index, note } = attempt.run;
      continued.push([
        saved.game,
        mode,
        index + 1,
        formatScript(rules.game, attempt.timeline.moves()),
        rules.scoreOf?.(attempt.world),
        note,
      ]);
    }
    expect(continued).toEqual([
      ["exit", "arcade", 1, "down", undefined, undefined],
      ["pits", "arcade", 4, "right", undefined, undefined],
      ["runner", "practice", 2, "right:15", 250, undefined],
      ["runner", "arcade", 2, "right:40 wait:10", 3250, undefined],
    ]);
  });
});

test("the version 2 profiles have a record of every kind", () => {
  const keys = ["profile-2", "profile-2-made"].flatMap((name) => Object.keys(JSON.parse(sample(name)).records));
  expect(new Set(keys.map(kindOf))).toEqual(new Set(KINDS));
});

test("a profile with made levels has its streak, its medals, and its daily and Endless games", async () => {
  const tab = await withRecords(JSON.parse(sample("profile-2-made")).records);
  const calendar = new Calendar(tab.library, runner, () => ({ date: "2027-01-05", utcOffset: 60 }));
  expect(calendar.streak.current).toBe(1);
  expect(medalsWon(tab.of(runner), calendar.placeOn("2027-01-04"))).toEqual(["unaided", "par"]);
  const continued = [];
  for (const { id } of tab.lobby.games) {
    const { run, timeline } = (await tab.lobby.open(runner, id)).attempt;
    continued.push([run.pack, run.place, timeline.position, run.note]);
  }
  expect(continued).toEqual([
    ["endless", "6", 0, undefined],
    ["daily", "2027-01-05", 20, undefined],
  ]);
  expect(tab.store.foreign.value.size).toBe(0);
});

test("a version 1 link opens with its ghost", async () => {
  const token = tokenIn(PROFILE_1.link);
  const { attempt } = await (await new Device().openTab()).lobby.openLink(runner, token, await decodeLink(token));
  expect([attempt.run.ghost.ticks, attempt.run.note]).toEqual([783, undefined]);
});

test("the version 1 backup with every field opens whole", async () => {
  const tab = await withBackup("backup-1");
  const { records, unreadable } = JSON.parse(sample("backup-1"));
  expect(tab.library.preferences.current).toMatchObject(records["settings/app"].data);
  const { shelf, replays } = tab.of(cave);
  expect([shelf.active.name, replays.proofOf(shelf.active.places[0].level).ticks]).toEqual(["Höhlen", 2]);
  expect(wonIn(tab, runner, tab.of(runner).shelf.builtIn)).toEqual([1, 2, 3, 4]);
  const { attempt } = await tab.lobby.open(cave, "b");
  expect([attempt.timeline.position, attempt.run.ghost.ticks, attempt.paused]).toEqual([1, 2, true]);
  const again = JSON.parse(tab.backUp());
  expect(again.unreadable).toEqual(unreadable);
  expect(Object.values(again.records)).toContainEqual({
    version: 2,
    data: records["best/runner/0123456789abcd/1"].data,
  });
});

describe("upgrading", () => {
  const PACK = Object.keys(PROFILE_1.records).find((key) => key.startsWith("pack/"));
  const packId = PACK.split("/")[2];
  const oldLevels = PROFILE_1.records[PACK].data.levels;
  const v1 = (data) => ({ version: 1, data });
  const namesIn = ({ places }) => places.map(({ level }) => level.name);

  test("two tabs at once make one copy of everything, and no old record is left", async () => {
    const device = new Device();
    await device.plant(PROFILE_1.records);
    await Promise.all([device.openTab(), device.openTab()]);
    const alone = await withRecords(PROFILE_1.records);
    expect(await device.raw()).toEqual(await alone.device.raw());
    expect(Object.keys(await device.raw()).filter((key) => !kindOf(key))).toEqual([]);
  });

  test("on a full disk everything shows, and the old records stay until there is room", async () => {
    const device = new Device();
    await device.plant(PROFILE_1.records);
    const free = fillDisk();
    const tab = await device.openTab();
    free();
    expect(namesIn(tab.of(runner).shelf.active)).toEqual(["Één", "Two", "Three"]);
    expect(await device.raw()).toEqual(PROFILE_1.records);
  });

  test("what version 1 had yet to write is taken in, in place of what it had written", async () => {
    const device = new Device();
    await device.plant(PROFILE_1.records);
    device.notes.set(
      "gold-runner/unwritten/a",
      JSON.stringify([[PACK, v1({ name: "Renamed", levels: oldLevels.slice(1) })]]),
    );
    const { own } = (await device.openTab()).of(runner).shelf;
    expect([own.map(({ name }) => name), namesIn(own[0]), device.notes.size]).toEqual([
      ["Renamed"],
      ["Two", "Three"],
      0,
    ]);
  });

  test("a tab still on version 1 damages nothing, and what it makes is kept", async () => {
    const tab = await withRecords(PROFILE_1.records);
    const { shelf } = tab.of(runner);
    await shelf.edit(packId, oldLevels[2].id, { ...shelf.active.places[2].level, name: "New tab" });
    // Finding its records gone, it writes each afresh from the defaults and its latest change.
    const edited = { ...oldLevels[2], text: oldLevels[2].text.replace("Three", "Old tab") };
    await tab.device.plant({
      "settings/app": v1({ theme: "colour", keypadSize: "medium", keys: {}, packs: {}, music: false }),
      [PACK]: v1({ name: "Pasted levels", levels: [edited] }),
      [`progress/runner/${packId}`]: v1({ highest: 2, bestScore: 0 }),
      "progress/runner/built-in": v1({ highest: 2, bestScore: 100 }),
    });
    const next = await tab.device.openTab();
    const { shelf: after, progress } = next.of(runner);
    expect(next.library.preferences.current).toMatchObject({ theme: "lcd", keypadSize: "large", music: false });
    expect(after.own.map(namesIn)).toEqual([["Één", "Two", "New tab"], ["Old tab"]]);
    expect([
      wonIn(next, runner, after.active),
      wonIn(next, runner, after.builtIn),
      progress.bestScore("built-in"),
    ]).toEqual([[1], [1, 2], 3250]);
  });

  test("a game that both versions went on with is kept twice", async () => {
    const tab = await withRecords(PROFILE_1.records);
    const { id, saved } = tab.lobby.games.find((game) => game.saved.game === "pits");
    (await tab.lobby.open(pits, id)).send({ type: "close", interrupted: false });
    await tab.device.settle();
    const { data } = PROFILE_1.records[`suspended/${id}`];
    await tab.device.plant({ [`suspended/${id}`]: v1({ ...data, moves: "left", savedAt: tab.device.time + 9999 }) });
    const { games } = (await tab.device.openTab()).lobby;
    expect(games.filter((game) => game.saved.game === "pits").map((game) => game.saved.moves)).toEqual([
      "left",
      saved.moves,
    ]);
  });

  test("a reset and a removal stand against what a tab on version 1 writes back", async () => {
    const tab = await withRecords(PROFILE_1.records);
    await Promise.all([tab.library.resetProgress(), tab.of(runner).shelf.removePack(packId)]);
    await tab.device.plant(PROFILE_1.records);
    const next = await tab.device.openTab();
    const { shelf, progress } = next.of(runner);
    expect([shelf.own, next.lobby.games, progress.countWon(shelf.builtIn), progress.bestScore("built-in")]).toEqual([
      [],
      [],
      0,
      0,
    ]);
  });
});
