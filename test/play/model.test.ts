/** Drives the library, games in progress and the store through random lives, beside a plain model of what must be true. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { identityOf } from "../../src/library/game-levels.ts";
import { SAVE_EVERY_MS } from "../../src/play/session.ts";
import {
  CORRIDOR_POINTS,
  corridor,
  Device,
  fillDisk,
  frames,
  hold,
  letEnd,
  corridorRules as rules,
  tap,
  WIN_CORRIDOR,
} from "../support/device.ts";

const VARIANTS = [0, 1, 2, 3, 4, 5];
const KEYS = VARIANTS.map((variant) => identityOf(rules, corridor(variant)));
const CAMPAIGN = [0, 1, 2].map((variant) => ({ id: `${variant}`, variant, name: "" }));

const pick = (list, number) => list[number % list.length];
const describePlace = ({ id, key, level }) => ({ id, variant: KEYS.indexOf(key), name: level.name });

class Life {
  device = new Device({ runner: rules });
  tabs = [];
  /** By tab number, the game being played there. */
  sessions = [];
  /** Every level gets a name of its own, so that one that is lost or doubled cannot hide. */
  names = 0;
  backup = undefined;
  model = { packs: {}, won: {}, bests: {}, scores: {}, games: {} };

  newLevel(number) {
    const [variant, name] = [pick(VARIANTS, number), `v${this.names++}`];
    return [corridor(variant, name), { variant, name }];
  }

  shelf(tab) {
    return this.tabs[tab].of(rules).shelf;
  }

  places(packId) {
    return packId === "built-in" ? CAMPAIGN : this.model.packs[packId];
  }

  /** A level of one of the player's own packs, if there is any. */
  somePlace(a, b) {
    const packId = pick(Object.keys(this.model.packs), a);
    const place = packId && pick(this.model.packs[packId], b);
    return place ? { packId, place, places: this.model.packs[packId] } : {};
  }

  game(tab) {
    return this.model.games[this.sessions[tab]?.attempt.run.id];
  }

  ownerOf(id) {
    return this.sessions.findIndex((session) => session?.attempt.run.id === id);
  }

  quit(tab) {
    this.sessions[tab]?.send({ type: "close", interrupted: false });
    this.sessions[tab] = undefined;
  }

  endGames(isEnded) {
    for (const [id, game] of Object.entries(this.model.games)) if (isEnded(game, id)) delete this.model.games[id];
  }

  async crash(tab) {
    const game = this.game(tab);
    if (game) game.mayHaveLost = (SAVE_EVERY_MS / 1000) * 60;
    this.tabs[tab].crash();
    this.sessions[tab] = undefined;
    this.tabs[tab] = await this.device.openTab();
  }

  seenBy(tab) {
    const { shelf, progress, replays } = tab.of(rules);
    const byVariant = (read) =>
      Object.fromEntries(VARIANTS.map((one) => [one, read(one)]).filter(([, value]) => value));
    const scores = [shelf.builtIn, ...shelf.own].map(({ id }) => [id, progress.bestScore(id)]);
    const games = tab.lobby.games.map(({ id, saved: { mode, pack, place, levelText, carry } }) => {
      const [{ level }] = rules.files.format.read(levelText).entries;
      return [id, { mode, pack, place, variant: KEYS.indexOf(identityOf(rules, level)), carry }];
    });
    return {
      packs: Object.fromEntries(shelf.own.map(({ id, places }) => [id, places.map(describePlace)])),
      won: byVariant((variant) => progress.isWon({ key: KEYS[variant], level: corridor(variant) })),
      bests: byVariant((variant) => replays.bestOf(corridor(variant))?.length),
      scores: Object.fromEntries(scores.filter(([, score]) => score > 0)),
      games: Object.fromEntries(games),
    };
  }

  async check() {
    await this.device.settle();
    const games = Object.entries(this.model.games).map(([id, { ticks, mayHaveLost, ...game }]) => [id, game]);
    for (const tab of this.device.tabs)
      expect(this.seenBy(tab)).toEqual({ ...this.model, games: Object.fromEntries(games) });
    this.sessions = this.sessions.map((session, tab) => {
      if (session) expect(session.closed !== undefined || session.outcome !== undefined).toBe(!this.game(tab));
      if (session && !this.game(tab)) this.quit(tab);
      return this.sessions[tab];
    });
  }
}

function afterWin(life, game) {
  const { model } = life;
  const places = life.places(game.pack);
  const here = [({ id }) => id === game.place, ({ variant }) => variant === game.variant]
    .map((matches) => places.findIndex(matches))
    .find((index) => index >= 0);
  const next = here === undefined ? places.find(({ variant }) => !model.won[variant]) : places[here + 1];
  if (game.mode === "arcade") {
    game.carry = [game.carry[0] + 1, game.carry[1] + CORRIDOR_POINTS];
    model.scores[game.pack] = Math.max(model.scores[game.pack] ?? 0, game.carry[1]);
  }
  if (next) Object.assign(game, { place: next.id, variant: next.variant, ticks: 0 });
  else life.endGames((other) => other === game);
}

/** Each takes the life, a tab's number, and two numbers to choose with. */
const DEEDS = {
  importPack(life, tab, a, b) {
    const levels = [a, b, a + b].map((number) => life.newLevel(number));
    const { id } = life.shelf(tab).create(
      "Pack",
      levels.map(([level]) => level),
    );
    life.model.packs[id] = levels.map(([, place], index) => ({ id: `${index}`, ...place }));
  },

  addLevel(life, tab, a, b) {
    const { packId, places } = life.somePlace(a, b);
    if (!packId) return;
    const [level, place] = life.newLevel(a);
    const index = b % (places.length + 1);
    places.splice(index, 0, { id: life.shelf(tab).add({ id: packId, name: "" }, level, index).id, ...place });
  },

  edit(life, tab, a, b) {
    const { packId, place } = life.somePlace(a, b);
    if (!packId) return;
    const [level, changed] = life.newLevel(a + b);
    life.shelf(tab).edit(packId, place.id, level);
    Object.assign(place, changed);
  },

  move(life, tab, a, b) {
    const { packId, place, places } = life.somePlace(a, b);
    if (!packId) return;
    life.shelf(tab).move(packId, place.id, a % places.length);
    const index = a % places.length;
    places.splice(index, 0, ...places.splice(places.indexOf(place), 1));
  },

  transfer(life, tab, a, b) {
    const { packId, place, places } = life.somePlace(a, b);
    if (!packId) return;
    const others = Object.keys(life.model.packs).filter((id) => id !== packId);
    const to = pick([...others, `new${life.names++}`], b);
    const { id } = life.shelf(tab).transfer(packId, place.id, { id: to, name: "New" });
    places.splice(places.indexOf(place), 1);
    life.model.packs[to] = [...(life.model.packs[to] ?? []), { ...place, id }];
  },

  deleteLevel(life, tab, a, b) {
    const { packId, place, places } = life.somePlace(a, b);
    if (!packId) return;
    life.shelf(tab).removeLevel(packId, place.id);
    places.splice(places.indexOf(place), 1);
  },

  removePack(life, tab, a) {
    const packId = pick(Object.keys(life.model.packs), a);
    if (!packId) return;
    life.shelf(tab).removePack(packId);
    delete life.model.packs[packId];
    delete life.model.scores[packId];
    life.endGames(({ pack }) => pack === packId);
  },

  async start(life, tab, a, b) {
    life.quit(tab);
    const pack = pick(["built-in", ...Object.keys(life.model.packs)], a);
    const places = life.places(pack);
    if (places.length === 0) return;
    const [index, mode] = [b % places.length, pick(["arcade", "arcade", "practice"], a + b)];
    life.endGames((game, id) => game.pack === pack && game.mode === mode && life.ownerOf(id) < 0);
    life.sessions[tab] = await life.tabs[tab].play(rules, { mode, pack, index });
    const { id: place, variant } = places[index];
    life.model.games[life.sessions[tab].attempt.run.id] = { mode, pack, place, variant, carry: [5, 0], ticks: 0 };
  },

  async resume(life, tab, a, b) {
    life.quit(tab);
    const id = pick(Object.keys(life.model.games), a);
    if (!id) return;
    const [game, owner, force] = [life.model.games[id], life.ownerOf(id), b % 2 === 0];
    life.sessions[owner]?.send({ type: "interrupt" });
    const session = await life.tabs[tab].lobby.open(rules, id, { force });
    if (owner >= 0 && !force) {
      expect(session).toBe("elsewhere");
      life.sessions[owner].send({ type: "resume" });
      return;
    }
    await life.device.settle();
    if (owner >= 0) {
      expect(life.sessions[owner].closed).toBe("taken");
      life.quit(owner);
    }
    const { position } = session.attempt.timeline;
    expect(position).toBeLessThanOrEqual(game.ticks);
    expect(position).toBeGreaterThanOrEqual(game.ticks - (game.mayHaveLost ?? 0));
    Object.assign(game, { ticks: position, mayHaveLost: 0 });
    session.send({ type: "resume" });
    life.sessions[tab] = session;
  },

  dawdle(life, tab, a) {
    const [session, game] = [life.sessions[tab], life.game(tab)];
    if (!game) return;
    tap(session, "begin");
    frames(session, a * 4);
    game.ticks += a * 4;
  },

  win(life, tab) {
    const [session, game] = [life.sessions[tab], life.game(tab)];
    if (!game) return;
    hold(session, WIN_CORRIDOR);
    letEnd(session);
    session.send({ type: "next" });
    const { won, bests } = life.model;
    won[game.variant] = true;
    bests[game.variant] = Math.min(bests[game.variant] ?? Number.POSITIVE_INFINITY, game.ticks + 39);
    afterWin(life, game);
  },

  die(life, tab) {
    const [session, game] = [life.sessions[tab], life.game(tab)];
    if (!game) return;
    tap(session, "begin");
    hold(session, "give-up");
    letEnd(session);
    // In Practice it is a restart, and the frame after it is the first of the level card, unless it had nothing to undo.
    game.ticks = game.mode === "practice" && game.ticks === 0 ? 1 : 0;
    if (game.mode === "arcade") game.carry = [game.carry[0] - 1, game.carry[1]];
    if (game.carry[0] === 0) life.endGames((other) => other === game);
  },

  quit: (life, tab) => life.quit(tab),

  crash: (life, tab) => life.crash(tab),

  /** The crash comes before the database has heard of the change. */
  async changeThenCrash(life, tab, a, b) {
    const changes = ["edit", "move", "transfer", "deleteLevel", "removePack", "importPack", "win", "reset"];
    DEEDS[pick(changes, a + b)](life, tab, a, b);
    await life.crash(tab);
  },

  async editOnFullDisk(life, tab, a, b) {
    const free = fillDisk();
    for (const deed of ["edit", "addLevel", "edit", "move", "transfer"]) DEEDS[deed](life, tab, a, b);
    await life.tabs[tab].store.flush();
    await life.crash(tab);
    free();
  },

  async editInBothTabs(life, _, a, b) {
    const { packId, place } = life.somePlace(a, b);
    if (!packId) return;
    const versions = [0, 1].map((tab) => {
      const [level, changed] = life.newLevel(a + tab);
      life.shelf(tab).edit(packId, place.id, level);
      return changed.name;
    });
    await life.device.settle();
    const others = life.model.packs[packId].filter((one) => one !== place).map(({ name }) => name);
    const places = life.seenBy(life.tabs[0]).packs[packId];
    expect(places.map(({ name }) => name).sort()).toEqual([...others, ...versions].sort());
    life.model.packs[packId] = places;
  },

  /** As if no tab had ever torn up a note: every change so far is applied again. */
  async replayEverything(life, tab) {
    for (const [name, text] of life.device.everyNote) life.device.notes.set(name, text);
    await life.tabs[tab].store.load();
  },

  reset(life, tab) {
    life.tabs[tab].library.resetProgress();
    Object.assign(life.model, { won: {}, bests: {}, scores: {}, games: {} });
  },

  /** The other tab plays on, and saves, before it hears. */
  async resetUnheard(life, tab) {
    DEEDS.reset(life, tab);
    await life.tabs[tab].store.flush();
    if (life.sessions[1 - tab]) hold(life.sessions[1 - tab], "right:15 pause");
  },

  backUp(life, tab) {
    for (const session of life.sessions) for (const type of ["interrupt", "resume"]) session?.send({ type });
    return life.device.settle().then(() => {
      life.backup = { text: life.tabs[tab].backUp(), model: structuredClone(life.model) };
    });
  },

  async restore(life, tab) {
    if (!life.backup) return;
    const [{ model }, old] = [life, structuredClone(life.backup.model)];
    expect(await life.tabs[tab].restore(life.backup.text)).toBe(true);
    Object.assign(model.won, old.won);
    for (const [key, best] of Object.entries(old.bests)) model.bests[key] = Math.min(best, model.bests[key] ?? best);
    for (const [key, score] of Object.entries(old.scores)) model.scores[key] = Math.max(score, model.scores[key] ?? 0);
    model.games = { ...old.games, ...model.games };

    const { packs } = life.seenBy(life.tabs[tab]);
    const namesIn = (all) => new Set(Object.values(all).flatMap((places) => places.map(({ name }) => name)));
    expect(namesIn(packs)).toEqual(new Set([...namesIn(model.packs), ...namesIn(old.packs)]));
    for (const [id, places] of Object.entries(packs)) {
      const had = model.packs[id] ?? [];
      expect(places.filter((place) => had.some((one) => one.id === place.id))).toEqual(had);
      expect(new Set(places.map(({ name }) => name)).size).toBe(places.length);
      if (!model.packs[id] && old.packs[id] && !id.endsWith("versions")) expect(places).toEqual(old.packs[id]);
    }
    model.packs = packs;
    expect((await life.tabs[tab].planRestore(life.backup.text)).changesNothing).toBe(true);
  },
};

const COMMON = ["start", "start", "win", "win", "win", "die", "dawdle", "resume", "edit", "importPack"];
const deed = fc.tuple(fc.constantFrom(...Object.keys(DEEDS), ...COMMON), fc.nat(1), fc.nat(99), fc.nat(99));

test("no acknowledged change is lost or doubled, and no level is credited that was not won", async () => {
  const property = fc.asyncProperty(fc.array(deed, { minLength: 1, maxLength: 60, size: "max" }), async (deeds) => {
    const life = new Life();
    life.tabs = [await life.device.openTab(), await life.device.openTab()];
    for (const [name, tab, a, b] of deeds) {
      // Now and then the device's clock is put back.
      life.device.time += a % 10 === 0 ? -3_600_000 : 1000;
      await DEEDS[name](life, tab, a, b);
      await life.check();
    }
    await life.device.openTab();
    await life.check();
    expect([...life.device.notes]).toEqual([]);
  });
  await fc.assert(property, { numRuns: Number(process.env.MODEL_RUNS ?? 60) });
}, 600_000);
