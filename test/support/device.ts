/** A device without a browser: one database, one `localStorage`, one clock and one set of locks, and any number of tabs. */
import { planRestore } from "../../src/library/restore.ts";
import { writeBackup } from "../../src/storage/backup.ts";
import "fake-indexeddb/auto";
import { createStore, entries, setMany } from "idb-keyval";
import { vi } from "vitest";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { Library } from "../../src/library/library.ts";
import { caveRules } from "../../src/play/games/cave.ts";
import { exitRules } from "../../src/play/games/exit.ts";
import { pitsRules } from "../../src/play/games/pits.ts";
import { runnerRules } from "../../src/play/games/runner/rules.ts";
import { Lobby } from "../../src/play/lobby.ts";
import { Journal } from "../../src/storage/journal.ts";
import { Store } from "../../src/storage/store.ts";
import { levelFrom } from "./runner.ts";

export const RULES = { runner: runnerRules, pits: pitsRules, cave: caveRules, exit: exitRules };

/** Each `variant` is a different level, won by the same moves. */
export const corridor = (variant, name = "") => ({ ...levelFrom(`..S &$S @@@ ${"#".repeat(variant + 1)}`), name });
export const WIN_CORRIDOR = "right:27 up:12";
export const CORRIDOR_POINTS = 1750;

/** Gold Runner with a campaign of three corridors. */
export const corridorRules = {
  ...runnerRules,
  loadCoachNotes: undefined,
  files: {
    format: runnerFormat,
    builtIn: runnerFormat.write([0, 1, 2].map((one) => corridor(one))),
  },
};

let devices = 0;

export class Device {
  name = `device ${devices++}`;
  time = 1_800_000_000_000;
  notes = new Map();
  /** Every note that was ever made. */
  everyNote = new Map();
  locks = new Map();
  tabs = new Set<Tab>();
  clock = { now: () => this.time, rest: async () => {} };
  catalogue;

  constructor(
    games = {},
    public hasLocks = true,
  ) {
    this.catalogue = async (id) => ({ ...RULES, ...games })[id];
  }

  async openTab() {
    const tab = new Tab(this);
    await tab.library.open(this.catalogue);
    await tab.store.flush();
    return tab;
  }

  /** Lets every tab finish writing, and hear what the others have written. */
  async settle() {
    for (const tab of this.tabs) await tab.store.flush();
    for (const tab of this.tabs) await tab.hear();
  }

  async raw() {
    return Object.fromEntries(await entries(createStore(this.name, "records")));
  }

  plant(records) {
    return setMany(Object.entries(records), createStore(this.name, "records"));
  }
}

export class Tab {
  store;
  library;
  lobby;
  news = [];
  isAlive = true;

  constructor(public device) {
    const { notes, everyNote, locks, hasLocks } = device;
    const pad = {
      get length() {
        return notes.size;
      },
      key: (index) => [...notes.keys()][index],
      getItem: (name) => notes.get(name),
      setItem: (name, text) => this.isAlive && notes.set(name, text) && everyNote.set(name, text),
      removeItem: (name) => this.isAlive && notes.delete(name),
    };
    const announce = (keys) => {
      for (const other of device.tabs) if (other !== this) other.news.push(keys);
    };
    this.store = new Store({ name: device.name, clock: device.clock, journal: new Journal(() => pad), announce });
    this.library = new Library(this.store);
    this.lobby = new Lobby(this.library, {
      take: async (id, force) => {
        const holder = locks.get(id);
        if (holder && !force) return undefined;
        if (holder) holder.isHeld = false;
        const claim = { tab: this, isHeld: true, release: () => locks.get(id) === claim && locks.delete(id) };
        if (hasLocks) locks.set(id, claim);
        return claim;
      },
      taken: async () => [...locks.keys()],
    });
    device.tabs.add(this);
  }

  of(rules) {
    return this.library.of(rules);
  }

  async hear() {
    for (const keys of this.news.splice(0)) await this.store.load(keys);
  }

  /** Nothing that it has begun to write is finished. */
  crash() {
    this.isAlive = false;
    this.store.setFrozen(true);
    this.device.tabs.delete(this);
    for (const [id, { tab }] of this.device.locks) if (tab === this) this.device.locks.delete(id);
  }

  /** Starts a game, agreeing to replace any that is in its way. */
  async play(rules, { mode = "arcade", pack = "built-in", index = 0, ghost = undefined } = {}) {
    const choice = { mode, pack: this.of(rules).shelf.find(pack), index, ghost };
    return this.lobby.open(rules, await this.lobby.start(rules, choice, await this.lobby.atRisk(rules, choice)));
  }

  backUp() {
    return writeBackup(this.store);
  }

  planRestore(text) {
    return planRestore(this.library, new Blob([text]), this.device.catalogue);
  }

  async restore(text, withSettings = true) {
    return (await this.planRestore(text)).apply(withSettings);
  }
}

/** Makes writes to matching keys fail as they do on a full disk. Returns a function that frees it. */
export function fillDisk(keys = /./) {
  const put = IDBObjectStore.prototype.put;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (keys.test(key)) throw new DOMException("Full", "QuotaExceededError");
    return put.call(this, value, key);
  });
  return () => spy.mockRestore();
}

/** Shows frames for as long as the game asks for them. */
export function frames(session, count, hertz = 60) {
  for (let frame = 0; frame < count && session.attempt.running; frame++) session.attempt.elapse(1000 / hertz);
}

export const tap = (session, control) => session.send({ type: "tap", control });

/** Holds each key of a script for its ticks, a frame to a tick. */
export function hold(session, script) {
  for (const word of script.split(" ")) {
    const [control, ticks = 1] = word.split(":");
    if (control !== "wait") session.send({ type: "press", source: "key", control });
    frames(session, Number(ticks));
    session.send({ type: "release", source: "key" });
  }
}

/** Taps each key, and waits for its step, in a game that moves a square at a time. */
export function step(session, script) {
  for (const word of script.split(" ")) {
    const [control, times = 1] = word.split(":");
    for (let time = 0; time < Number(times); time++) {
      tap(session, control);
      frames(session, 2, 2 * (session.rules.game.ticksPerSecond || 9));
    }
  }
}

/** Lets the animation that ends a level play. */
export function letEnd(session) {
  const { attempt } = session;
  while (attempt.phase === "ending") attempt.elapse(100);
}

export function winCorridor(session) {
  hold(session, WIN_CORRIDOR);
  letEnd(session);
  session.send({ type: "next" });
}
