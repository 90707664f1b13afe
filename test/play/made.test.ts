import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { addDays, isDate, weekdayOf } from "../../src/maker/dates.ts";
import { Calendar } from "../../src/play/made/calendar.ts";
import { gameOn, linkSupply } from "../../src/play/made/daily.ts";
import { endlessChoice, endlessOrder, endlessSupply } from "../../src/play/made/endless.ts";
import { streakOf } from "../../src/play/made/streak.ts";
import { Workshop } from "../../src/play/made/workshop.ts";
import { medalsWon } from "../../src/play/medals.ts";
import {
  CORRIDOR_POINTS,
  corridor,
  Device,
  hold,
  letEnd,
  corridorRules as rules,
  WIN_CORRIDOR,
} from "../support/device.ts";

const madeFor = (seed, difficulty = 1) => ({
  generator: 1,
  seed,
  difficulty,
  text: runnerFormat.write([corridor(seed % 20)]),
  moves: `wait:60 ${WIN_CORRIDOR}`,
});

const day = (number) => addDays("2027-02-28", number);

test("dates cross months, leap days and years", () => {
  expect([addDays("2028-02-28", 1), addDays("2027-01-01", -1), weekdayOf("2027-01-03")]).toEqual([
    "2028-02-29",
    "2026-12-31",
    6,
  ]);
  expect(["2027-02-28", "2027-02-29", "2027-13-01", "27-1-1", ""].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

describe("a streak", () => {
  const at = (number, hours = 0) => ({ date: day(number), utcOffset: hours * 60 });
  const current = (won, today) => streakOf(won, today).current;

  test("stands until a whole day has been missed", () => {
    const won = [at(1), at(2), at(3), at(5), at(6)];
    expect([6, 7, 8].map((today) => streakOf(won, at(today)))).toEqual([
      { current: 2, longest: 3 },
      { current: 2, longest: 3 },
      { current: 0, longest: 3 },
    ]);
  });

  test("survives a journey west, and a date skipped at the date line", () => {
    expect(current([at(2, 11)], at(1, -8))).toBe(1);
    expect(current([at(1, -8), at(2, -8)], at(4, 11))).toBe(2);
    expect(current([at(1, -8), at(2, -8), at(4, 11)], at(4, 11))).toBe(3);
    expect(current([at(1, 0), at(3, 1)], at(3, 1))).toBe(1);
  });

  test("is the same whatever was won under a clock that was far out", () => {
    const days = (min, max) =>
      fc.uniqueArray(fc.integer({ min, max }), { maxLength: 12 }).map((all) => all.map((one) => at(one)));
    fc.assert(
      fc.property(days(0, 10), days(13, 400), (won, ahead) => {
        expect(current([...ahead, ...won], at(10))).toBe(current(won, at(10)));
      }),
    );
  });
});

describe("a daily level", () => {
  async function visit(device = new Device({ runner: rules }), clock = { today: 1 }) {
    const tab = await device.openTab();
    const calendar = new Calendar(tab.library, rules, () => ({ date: day(clock.today), utcOffset: 0 }));
    const open = async (number) => {
      calendar.keep(day(number), madeFor(number));
      const id = await gameOn(tab.lobby, rules, calendar.placeOn(day(number)));
      return tab.lobby.open(rules, id, { supplyFor: async (_, { place }) => calendar.supplyFor(id, place) });
    };
    const win = async (number) => {
      const session = await open(number);
      hold(session, WIN_CORRIDOR);
      leave(session);
    };
    return { device, tab, clock, calendar, open, win };
  }
  const leave = (session) => session.send({ type: "close", interrupted: false });

  test("won on its day makes a streak, and medals, which another tab and a backup both have", async () => {
    const { device, tab, clock, calendar, win } = await visit();
    await win(1);
    clock.today = 2;
    await win(2);
    expect(medalsWon(tab.of(rules), calendar.placeOn(day(2)))).toEqual(["unaided", "par", "coach"]);
    await device.settle();
    const elsewhere = await visit(undefined, clock);
    await elsewhere.open(2);
    await elsewhere.tab.restore(tab.backUp());
    const streaks = [calendar, (await visit(device, clock)).calendar, elsewhere.calendar].map(
      ({ streak }) => streak.current,
    );
    expect(streaks).toEqual([2, 2, 2]);
    await tab.library.resetProgress();
    expect(calendar.streak).toEqual({ current: 0, longest: 0 });
  });

  test("won later does not mend the streak, even if it was looked at on its day", async () => {
    const { tab, clock, calendar, open, win } = await visit();
    await win(1);
    clock.today = 2;
    leave(await open(2));
    expect(tab.lobby.games).toEqual([]);
    clock.today = 3;
    await win(2);
    await win(3);
    expect([tab.of(rules).progress.isWon(calendar.placeOn(day(2))), calendar.streak.current]).toEqual([true, 1]);
  });

  test.each([2, 0, 4000])("counts if the date jumps to day %i in mid-level", async (today) => {
    const { clock, calendar, open } = await visit();
    const session = await open(1);
    clock.today = today;
    hold(session, WIN_CORRIDOR);
    expect(calendar.wasWonOnTime(day(1))).toBe(true);
  });

  test.each([
    [2, true],
    [3, false],
  ])("left in mid-level goes on where it was on day %i; on time: %s", async (today, isOnTime) => {
    const { device, clock, open } = await visit();
    const session = await open(1);
    hold(session, "right:9");
    leave(session);
    await device.settle();
    clock.today = today;
    const later = await visit(device, clock);
    const resumed = await later.open(1);
    expect(resumed.attempt.timeline.position).toBe(9);
    hold(resumed, "right:18 up:12");
    expect([resumed.attempt.won, later.calendar.wasWonOnTime(day(1))]).toEqual([true, isOnTime]);
  });

  test.each([
    [1, 1],
    [2, 0],
  ])("from a friend's link counts only if it is today's: level %i", async (variant, streak) => {
    const { tab, calendar } = await visit();
    const supplyFor = async () => linkSupply(rules, calendar, new Workshop(async () => madeFor(1)));
    hold(await tab.lobby.openLink(rules, "token", { levelText: madeFor(variant).text }, { supplyFor }), WIN_CORRIDOR);
    await tab.store.flush();
    expect([calendar.streak.current, calendar.dates.length]).toEqual([streak, streak]);
  });

  test("stays the level that was first met, and stays open when the clock goes back", async () => {
    const { clock, calendar } = await visit();
    calendar.keep(day(1), madeFor(1));
    calendar.keep(day(1), madeFor(2));
    clock.today = -5;
    expect([calendar.placeOn(day(1)).level, calendar.isOpen(day(1)), calendar.isOpen(day(0))]).toEqual([
      corridor(1),
      true,
      false,
    ]);
  });
});

describe("Endless", () => {
  async function begin() {
    const device = new Device({ runner: rules });
    const orders = [];
    const open = async (id) => {
      const tab = await device.openTab();
      const workshop = new Workshop(
        (order) =>
          new Promise((resolve, fail) => orders.push({ order, fail, finish: () => resolve(madeFor(order.seed)) })),
      );
      const game = id ?? (await tab.lobby.start(rules, endlessChoice(rules, madeFor(7))));
      return {
        tab,
        session: await tab.lobby.open(rules, game, { supplyFor: async () => endlessSupply(rules, workshop) }),
      };
    };
    return { device, orders, open, ...(await open(undefined)) };
  }
  const moment = () => new Promise((resolve) => setTimeout(resolve));
  const winLevel = (session) => {
    hold(session, WIN_CORRIDOR);
    letEnd(session);
  };

  test("never gets easier, and reaches the hardest levels", () => {
    const climb = Array.from({ length: 30 }, (_, index) => endlessOrder(0, index).difficulty);
    expect([climb[0], climb.at(-1), climb]).toEqual([1, 5, climb.toSorted()]);
  });

  test("orders the next level as one begins, goes on once however often Next is pressed, and has its own best", async () => {
    const { tab, session, orders } = await begin();
    expect(orders.map(({ order }) => order.seed)).toEqual([8]);
    winLevel(session);
    for (let press = 0; press < 3; press++) session.send({ type: "next" });
    orders[0].finish();
    await moment();
    const { run, start } = session.attempt;
    expect([run.index, run.level, orders.length]).toEqual([1, corridor(8), 2]);
    expect(start.carry).toContain(CORRIDOR_POINTS);
    expect(["endless", "built-in"].map((pack) => tab.of(rules).progress.bestScore(pack))).toEqual([CORRIDOR_POINTS, 0]);
  });

  test("loses nothing if the app dies, or the maker fails, before the next level is made", async () => {
    const { device, tab, session, orders, open } = await begin();
    winLevel(session);
    await device.settle();
    tab.crash();
    const { session: again } = await open(session.attempt.run.id);
    orders[1].fail(new Error("No worker"));
    await moment();
    expect(again.outcome).toMatchObject({ kind: "results", awaitsLevel: true });
    again.send({ type: "next" });
    orders[2].finish();
    await moment();
    expect(again.attempt.run.index).toBe(1);
    expect(again.attempt.start.carry).toContain(CORRIDOR_POINTS);
  });
});
