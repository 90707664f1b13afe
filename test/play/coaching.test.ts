import { describe, expect, test } from "vitest";
import lessonWins from "../../levels/lessons.wins.txt?raw";
import { formatScript, parseScript } from "../../src/engine/script.ts";
import { readWins } from "../../src/formats/built-in.ts";
import { createPrompter } from "../../src/play/games/runner/lessons.ts";
import { pointsOf } from "../../src/play/games/runner/tally.ts";
import { hintFrom, restOfRoute } from "../../src/play/hints.ts";
import { countMedals, medalsFor, medalsWon } from "../../src/play/medals.ts";
import PROFILE from "../storage/samples/profile-1.json";
import { corridorRules, Device, frames, hold, letEnd, RULES, tap, WIN_CORRIDOR } from "../support/device.ts";
import { levelFrom } from "../support/runner.ts";

const { runner } = RULES;
const newTab = () => new Device().openTab();
const script = ({ attempt }) => formatScript(runner.game, attempt.timeline.moves());

describe("waiting for the player", () => {
  test("an arcade level counts down four seconds, but waits after a life in which nothing was pressed", async () => {
    const tab = await newTab();
    const { id } = tab.of(runner).shelf.create("Own", [levelFrom("&...0@$")]);
    const session = await tab.play(runner, { pack: id });
    const counts = [0, 1, 2, 3].map(() => {
      const { countdown } = session.attempt;
      frames(session, 61);
      return countdown;
    });
    frames(session, 3000);
    const { phase, countdown, start } = session.attempt;
    expect([counts, phase, countdown, start.carry[0]]).toEqual([[4, 3, 2, 1], "card", undefined, 4]);
    hold(session, "right:200");
    expect([session.attempt.start.carry[0], session.attempt.countdown]).toEqual([3, expect.any(Number)]);
  });

  test("Practice waits for as long as it takes, and so does an arcade game that is continued", async () => {
    const tab = await newTab();
    const first = await tab.play(runner);
    first.send({ type: "close", interrupted: false });
    for (const session of [
      await tab.play(runner, { mode: "practice" }),
      await tab.lobby.open(runner, first.attempt.run.id),
    ]) {
      frames(session, 600);
      expect(session.attempt.phase).toBe("card");
    }
  });
});

describe("a hint", () => {
  const MAP = ".....S .....S &.H..S ##H### ..H..$";
  const help = (session, type, route, isTight = false) => {
    session.send({ type: "seek-help" });
    const moves = parseScript(runner.game, route);
    session.send({ type, moves, isTight, hint: hintFrom(session.attempt, moves, isTight) });
  };

  test("comes from the recorded route for as long as the player is on it", async () => {
    const session = (await newTab()).lobby.test(runner, levelFrom(MAP), 0);
    const route = parseScript(runner.game, "right:15 wait:12");
    hold(session, "right:9");
    expect(restOfRoute(session.attempt, route)).toEqual(parseScript(runner.game, "right:6 wait:12"));
    hold(session, "left:3");
    expect(restOfRoute(session.attempt, route)).toBeUndefined();
  });

  test("shows the next few moves, leaves them to the player, and goes once he is well past it", async () => {
    const session = (await newTab()).lobby.test(runner, levelFrom(MAP), 0);
    help(session, "hint", "right:15 wait:12 right:15 wait:12 down:27 wait:60 right:39 wait:12 left:39 wait:12 up:27");
    frames(session, 100);
    const { hint, assisted } = session.attempt;
    expect(hint.steps.map(({ action, path }) => [runner.game.actions[action], ...Object.values(path.at(-1))])).toEqual([
      ["right", 2, 2],
      ["down", 2, 4],
      ["wait", 2, 4],
      ["right", 5, 4],
    ]);
    expect([script(session), assisted]).toEqual(["", true]);
    hold(session, "right:27");
    expect(session.attempt.hint).toBe(hint);
    frames(session, 400);
    expect(session.attempt.hint).toBeUndefined();
  });

  test("that opens with a wait lets it pass, and then stands for the first move", async () => {
    const session = (await newTab()).lobby.test(runner, levelFrom(MAP), 0);
    help(session, "hint", "wait:12 wait:48 right:27");
    frames(session, 200);
    expect([script(session), session.attempt.phase]).toEqual(["wait:60", "held"]);
    expect(session.attempt.hint).toBeDefined();
  });

  test("asked for before any move is forgotten by a restart", async () => {
    const session = await (await newTab()).play(runner, { mode: "practice" });
    help(session, "hint", "right:15");
    tap(session, "restart");
    expect([session.attempt.hint, session.attempt.assisted]).toEqual([undefined, false]);
  });

  test("a demonstration says whether its route is the coach's", async () => {
    const session = (await newTab()).lobby.test(runner, levelFrom(MAP), 0);
    const sources = [false, true].map((isTight) => {
      help(session, "demonstrate", "right:15", isTight);
      return session.attempt.following;
    });
    expect(sources).toEqual(["coach", "solver"]);
  });

  test("is not given in an arcade game, or after the search was called off", async () => {
    const tab = await newTab();
    const [arcade, practice] = [await tab.play(runner), await tab.play(runner, { mode: "practice" })];
    help(arcade, "hint", "right:15");
    practice.send({ type: "seek-help" });
    practice.send({ type: "hold", holdup: undefined });
    practice.send({ type: "hint", hint: hintFrom(practice.attempt, parseScript(runner.game, "right:15"), false) });
    expect([arcade, practice].map(({ attempt }) => [attempt.hint, attempt.assisted])).toEqual([
      [undefined, false],
      [undefined, false],
    ]);
  });

  test("after a death is sought from two seconds before", async () => {
    const session = (await newTab()).lobby.test(runner, levelFrom("&.........0@$"), 0);
    tap(session, "begin");
    frames(session, 400);
    const { position } = session.attempt.timeline;
    session.send({ type: "seek-help" });
    expect([session.outcome, session.attempt.timeline.position]).toEqual([undefined, position - 120]);
  });
});

describe("medals", () => {
  test("go by the best run: unaided, under par, and quicker than the coach", async () => {
    const holdings = (await newTab()).of(runner);
    await holdings.coach.load();
    const [place] = holdings.shelf.builtIn.places;
    const [par, coach] = [holdings.coach.parFor(place.key) * 60, holdings.coach.lengthFor(place)];
    expect([undefined, par, coach, coach - 6].map((length) => medalsFor(holdings, place, length).join(" "))).toEqual([
      "",
      "unaided",
      "unaided par",
      "unaided par coach",
    ]);
  });

  test("are awarded to a best that version 1 stored, and counted", async () => {
    const device = new Device();
    await device.plant(PROFILE.records);
    const holdings = (await device.openTab()).of(runner);
    await holdings.coach.load();
    const { places } = holdings.shelf.builtIn;
    expect([medalsWon(holdings, places[0]), countMedals(holdings, places.slice(0, 6))]).toEqual([
      ["unaided", "par", "coach"],
      { won: 3, of: 18 },
    ]);
  });

  test("a win shown by the coach earns none", async () => {
    const session = await (await newTab()).play(runner, { mode: "practice" });
    const { coach, shelf, progress } = session.holdings;
    await coach.load();
    session.send({ type: "seek-help" });
    session.send({ type: "demonstrate", moves: coach.winOf(session.attempt.run.level).moves, isTight: false });
    frames(session, 3000);
    expect([progress.countWon(shelf.builtIn), medalsWon(session.holdings, shelf.builtIn.places[0])]).toEqual([1, []]);
  });
});

test("the tally adds up to the level's points", async () => {
  const session = await (await new Device({ runner: corridorRules }).openTab()).play(corridorRules);
  hold(session, WIN_CORRIDOR);
  letEnd(session);
  expect([session.outcome.kind, pointsOf(session.attempt.world, session.attempt.start)]).toEqual([
    "results",
    { gold: 250, guards: 0, bonus: 1500 },
  ]);
});

test("each lesson's prompts come as they apply", async () => {
  const tab = await newTab();
  const said = [];
  for (const [index, { level }] of tab.of(runner).shelf.lessons.places.entries()) {
    const session = await tab.play(runner, { mode: "practice", pack: "lessons", index });
    const [prompts, promptFor] = [[], createPrompter(level, index)];
    const stop = session.attempt.ticks.subscribe(() => {
      const prompt = promptFor(session.attempt.world);
      if (prompt !== prompts.at(-1)) prompts.push(prompt);
    });
    tap(session, "begin");
    hold(session, readWins(lessonWins)[index].moves);
    stop();
    session.send({ type: "close", interrupted: false });
    said.push(`${prompts.join(" ")} ${session.attempt.won}`);
  }
  expect(said).toEqual([
    "take-gold climb take-gold leave true",
    "cross-rope let-go take-gold cross-rope let-go take-gold leave true",
    "dig-down drop-in dig-down drop-in take-gold leave true",
    "dig-right keep-back trapped take-gold climb take-gold leave true",
    "dig-right keep-back cross-head take-gold climb-down take-gold leave true",
    "watch-him dig-left keep-back take-it-back leave true",
  ]);
});

test.each(
  [3, 4, 5].flatMap((index) => [
    [index, 10],
    [index, 45],
    [index, 90],
  ]),
)("in lesson index %i, digging %i ticks after the prompt traps the guard", async (index, delay) => {
  const session = await (await newTab()).play(runner, { mode: "practice", pack: "lessons", index });
  const { world, run } = session.attempt;
  const promptFor = createPrompter(run.level, index);
  const until = (wanted) => {
    while (!wanted.test(promptFor(world)) && !session.outcome) frames(session, 1);
    return promptFor(world);
  };
  tap(session, "begin");
  const dig = until(/^dig-/);
  hold(session, `wait:${delay} ${dig}`);
  until(/trapped|cross-head|take-it-back/);
  expect(session.outcome).toBeUndefined();
});

test.each([3, 4])(
  "in lesson index %i, a player who digs and then only waits is safe, and sent for the gold",
  async (index) => {
    const session = await (await newTab()).play(runner, { mode: "practice", pack: "lessons", index });
    tap(session, "begin");
    hold(session, "wait:60 dig-right wait:1200");
    const { world, run } = session.attempt;
    expect([session.outcome, createPrompter(run.level, index)(world)]).toEqual([undefined, "take-gold"]);
  },
);

test("Show me plays a lesson's own win", async () => {
  const { coach, shelf } = (await newTab()).of(runner);
  await coach.load();
  const routes = shelf.lessons.places.map(({ level }) => formatScript(runner.game, coach.winOf(level).moves));
  expect(routes.map((route) => route.split(" ")[0])).toEqual(
    readWins(lessonWins).map(({ moves }) => moves.split(" ")[0]),
  );
});
