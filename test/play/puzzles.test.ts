import { describe, expect, test } from "vitest";
import { parseScript, totalTicks } from "../../src/engine/script.ts";
import { identityOfText, levelFromText } from "../../src/library/game-levels.ts";
import { SECOND_CAMPAIGN } from "../../src/library/pack.ts";
import { medalsFor } from "../../src/play/medals.ts";
import { knownRoute, rememberRoute } from "../../src/play/puzzles/known-routes.ts";
import { hintAtDeed } from "../../src/play/puzzles/next-deed.ts";
import { wayBack } from "../../src/play/puzzles/way-back.ts";
import { Device, frames, RULES, step } from "../support/device.ts";

const { pits, cave } = RULES;
const ROOM = "#######\n#     #\n#@ $ .#\n#     #\n#######\n";

const newTab = () => new Device().openTab();
const inRoom = async () => (await newTab()).lobby.test(pits, levelFromText(pits, ROOM), 0);

const routeIn = ({ attempt, holdings, rules }) => knownRoute(attempt, holdings, rules.aid);

function askForHint(session, route) {
  session.send({ type: "seek-help" });
  session.send({ type: "hint", hint: hintAtDeed(session.attempt, route, session.rules.aid) });
  return session.attempt.hint;
}

describe("a puzzle's hint", () => {
  test("leads to the next push, stays through a walk by any way, and goes with the push", async () => {
    const session = await inRoom();
    const hint = askForHint(session, parseScript(pits.game, "right:3"));
    expect([hint.words, hint.steps[0].path, session.attempt.assisted]).toEqual([
      "push right",
      [
        { x: 1, y: 2 },
        { x: 2, y: 2 },
      ],
      true,
    ]);
    step(session, "up right down");
    expect(session.attempt.hint).toBe(hint);
    step(session, "right");
    expect(session.attempt.hint).toBeUndefined();
  });

  test("keeps to the route that was found, for a player who walked there another way", async () => {
    const session = await inRoom();
    expect(routeIn(session)).toBeUndefined();
    rememberRoute(session.attempt, parseScript(pits.game, "right:3"));
    step(session, "down right up right");
    expect(routeIn(session)).toEqual(parseScript(pits.game, "right"));
    step(session, "up right down left left up right right down");
    expect(routeIn(session)).toBeUndefined();
  });

  test("never comes from a recorded win that answers a riddle", async () => {
    const tab = await newTab();
    const holdings = tab.of(pits);
    await holdings.coach.load();
    const cases = holdings.shelf.builtIn.places.map(({ level }) => ({
      answers: holdings.coach.winOf(level).moves.some(({ reply }) => reply),
      route: routeIn(tab.lobby.test(pits, level, 0)),
    }));
    expect(cases.filter(({ answers }) => answers)).not.toEqual([]);
    for (const { answers, route } of cases) expect(route === undefined).toBe(answers);
  });

  test("followed nugget by nugget wins a cave, and the score is then no best", async () => {
    const tab = await newTab();
    const session = await tab.play(cave);
    const { holdings } = session;
    await holdings.coach.load();
    const words = new Set();
    while (!session.outcome) {
      const route = routeIn(session);
      words.add(askForHint(session, route).words);
      for (const { action } of route
        .flatMap((move) => Array(move.ticks).fill(move))
        .slice(0, session.attempt.hint.steps[0].path.length)) {
        session.send({ type: "follow", source: "walk", moves: [{ action, ticks: 1 }] });
        const { timeline } = session.attempt;
        while (timeline.position < timeline.length) frames(session, 1);
      }
      expect(totalTicks(routeIn(session) ?? [])).toBeLessThan(totalTicks(route));
    }
    expect([session.attempt.won, words.has("take the nugget"), holdings.progress.bestScore("built-in")]).toEqual([
      true,
      true,
      0,
    ]);
  });
});

test("the way back from a lost position is to just before the move that lost it, and can be redone", async () => {
  const session = await inRoom();
  step(session, "up right right down left up");
  session.send({ type: "go-back", position: wayBack(session.attempt, pits.aid) });
  const { timeline, assisted } = session.attempt;
  expect([timeline.position, timeline.length, assisted]).toEqual([3, 6, false]);
});

test("moves need only match par and the coach for their medals", async () => {
  const holdings = (await newTab()).of(pits);
  const place = { level: levelFromText(pits, ROOM), key: identityOfText(pits, ROOM) };
  const [par, coach] = [5, 3];
  holdings.coach.learn([[place.key, { par, route: `right:${coach}` }]]);
  expect([par + 1, par, coach].map((moves) => medalsFor(holdings, place, moves).at(-1))).toEqual([
    "unaided",
    "par",
    "coach",
  ]);
});

test("the deep caves open once the first four are won, and lock again on a reset", async () => {
  const tab = await newTab();
  const { shelf, progress } = tab.of(cave);
  await shelf.loadSecondCampaign();
  await shelf.choose(SECOND_CAMPAIGN);
  const offers = [];
  for (const { level } of shelf.builtIn.places) {
    await progress.credit(level);
    offers.push(progress.packOnOffer.name);
  }
  await tab.library.resetProgress();
  expect([...offers, progress.packOnOffer.name]).toEqual(["Cave-In", "Cave-In", "Cave-In", "Deep caves", "Cave-In"]);
});
