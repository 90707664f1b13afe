import { describe, expect, test } from "vitest";
import { parseScript } from "../../src/engine/script.ts";
import { identityOfText, levelFromText } from "../../src/library/game-levels.ts";
import { SECOND_CAMPAIGN } from "../../src/library/pack.ts";
import { medalsFor } from "../../src/play/medals.ts";
import { knownRoute, rememberRoute } from "../../src/play/puzzles/known-routes.ts";
import { hintAtDeed } from "../../src/play/puzzles/next-deed.ts";
import { wayBack } from "../../src/play/puzzles/way-back.ts";
import { Device, RULES, step } from "../support/device.ts";

const { pits, cave } = RULES;
const ROOM = "#######\n#     #\n#@ $ .#\n#     #\n#######\n";

const newTab = () => new Device().openTab();
const inRoom = async () => (await newTab()).lobby.test(pits, levelFromText(pits, ROOM), 0);

const routeIn = ({ attempt, holdings, rules }) => knownRoute(attempt, holdings, rules.aid);

const wayBetween = (from, to) =>
  ({ "-1,0": "left", "1,0": "right", "0,-1": "up", "0,1": "down" })[`${to.x - from.x},${to.y - from.y}`];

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

  test("in every built-in pit says in words each move that is not a plain walk, and stops at a riddle", async () => {
    const tab = await newTab();
    const holdings = tab.of(pits);
    await holdings.coach.load();
    let riddles = 0;
    for (const { level } of holdings.shelf.builtIn.places) {
      const session = tab.lobby.test(pits, level, 0);
      const { timeline } = session.attempt;
      const answers = holdings.coach.winOf(level).moves.some(({ reply }) => reply);
      const route = routeIn(session);
      expect([route.some(({ reply }) => reply), hintAtDeed(session.attempt, route, pits.aid).meetsRiddle]).toEqual([
        false,
        answers,
      ]);
      riddles += Number(answers);
      timeline.record(route);
      while (timeline.upcoming !== undefined) {
        const { words, steps } = hintAtDeed(session.attempt, timeline.movesAhead(), pits.aid);
        const name = pits.game.actions[steps[1].action].replace("-", " ");
        if (words && !/^(take|read) the/.test(words)) expect(words).toContain(name);
        timeline.seek(timeline.position + steps[0].path.length);
      }
    }
    expect(riddles).toBeGreaterThan(0);
  });

  test("in a cave leads to the next nugget, and the game's score is then no best", async () => {
    const session = await (await newTab()).play(cave);
    const { coach, progress } = session.holdings;
    await coach.load();
    const { words, steps } = askForHint(session, routeIn(session));
    const walk = steps[0].path.slice(1).map((to, at) => wayBetween(steps[0].path[at], to));
    step(session, [...walk, cave.game.actions[steps[1].action]].filter(Boolean).join(" "));
    session.send({ type: "close", interrupted: false });
    const { hint, world } = session.attempt;
    expect([words, hint]).toEqual(["take the nugget", undefined]);
    expect([cave.scoreOf(world), progress.bestScore("built-in")]).toEqual([10, 0]);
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
