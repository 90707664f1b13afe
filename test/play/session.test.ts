import { describe, expect, test } from "vitest";
import { toReplay, verifyWin } from "../../src/engine/replay.ts";
import { formatScript, parseScript } from "../../src/engine/script.ts";
import { compareRuns, isUnderPar } from "../../src/play/figures.ts";
import { MAX_SAVED_TICKS } from "../../src/play/saved-game.ts";
import { showsAssisted } from "../../src/play/standing.ts";
import { verdictOnGame, verdictOnLevel } from "../../src/play/verdict.ts";
import { put } from "../../src/storage/entry.ts";
import { GAME } from "../../src/storage/records.ts";
import {
  corridor,
  Device,
  frames,
  hold,
  letEnd,
  RULES,
  corridorRules as runner,
  step,
  tap,
  WIN_CORRIDOR,
  winCorridor,
} from "../support/device.ts";

const { pits, cave, exit } = RULES;
const newTab = (hasLocks = true) => new Device({ runner }, hasLocks).openTab();
const script = ({ rules, attempt }) => formatScript(rules.game, attempt.timeline.moves());
const leave = (session) => session.send({ type: "close", interrupted: false });
const idOf = (session) => session.attempt.run.id;

function reopen(tab, session) {
  leave(session);
  return tab.lobby.open(session.rules, idOf(session));
}

async function playOwn(rules, levels, options = {}) {
  const tab = await newTab();
  const { id } = tab.of(rules).shelf.create("Own", levels);
  return { tab, id, ...tab.of(rules), session: await tab.play(rules, { pack: id, ...options }) };
}

const linkTo = (rules, level, moves = undefined) => ({
  game: rules.game.id,
  levelText: rules.files.format.write([level]),
  run: moves && toReplay(rules.game, 1, parseScript(rules.game, moves)),
});

describe("keeping a game", () => {
  test("a new game asks before it replaces one with anything in it, and never touches a Practice", async () => {
    const tab = await newTab();
    const choice = { mode: "arcade", pack: tab.of(runner).shelf.builtIn, index: 0 };
    leave(await tab.play(runner));
    expect(await tab.lobby.atRisk(runner, choice)).toEqual([]);
    const played = await tab.play(runner);
    hold(played, "right:15");
    leave(played);
    leave(await tab.play(runner, { mode: "practice" }));
    expect(tab.lobby.games.map(({ saved }) => [saved.mode, saved.score])).toEqual([
      ["practice", 0],
      ["arcade", 250],
    ]);
    expect((await tab.lobby.atRisk(runner, choice)).map(({ id }) => id)).toEqual([idOf(played)]);
    await tab.lobby.start(runner, choice);
    expect(tab.lobby.games.map(({ id }) => id)).toContain(idOf(played));
  });

  test("in Find the Exit, having reached a level is something to lose", async () => {
    const tab = await newTab();
    leave(await tab.play(exit, { index: 2 }));
    expect(await tab.lobby.atRisk(exit, { mode: "arcade", pack: tab.of(exit).shelf.builtIn, index: 0 })).toHaveLength(
      1,
    );
  });

  test("after a crash in its first life it continues, paused, from at most three seconds before", async () => {
    const tab = await newTab();
    hold(await tab.play(runner), "left:500");
    tab.crash();
    const next = await tab.device.openTab();
    const session = await next.lobby.open(runner, (await next.lobby.interrupted()).id);
    expect(session.attempt.timeline.position).toBeGreaterThanOrEqual(500 - 180);
    expect([session.attempt.paused, session.attempt.phase]).toEqual([true, "held"]);
  });

  test("one that was left on purpose takes over no launch, and waits for a move", async () => {
    const tab = await newTab();
    const first = await tab.play(runner);
    hold(first, "right:5");
    leave(first);
    expect(await tab.lobby.interrupted()).toBeUndefined();
    const session = await tab.lobby.open(runner, idOf(first));
    frames(session, 600);
    expect([session.attempt.paused, script(session)]).toEqual([false, "right:5"]);
  });

  test.each([
    [{ moves: "wait:1000001" }, 1_000_001, undefined],
    [{ moves: `wait:${MAX_SAVED_TICKS + 1}` }, 0, /^Too long/],
    [{ moves: "nonsense" }, 0, /damaged/],
    [{ moves: "wait:9", rulesVersion: 0, outcome: "elsewhere" }, 0, /older rules/],
  ])("saved as %j, it resumes or gives the true reason", async (changes, position, reason) => {
    const { tab, session } = await playOwn(cave, [{ name: "", rows: ["&$"] }]);
    leave(session);
    await tab.store.save([put(GAME, idOf(session), { ...tab.lobby.games[0].saved, ...changes })]);
    const { attempt } = await tab.lobby.open(cave, idOf(session));
    expect([attempt.timeline.position, attempt.run.note]).toEqual([position, reason && expect.stringMatching(reason)]);
  });

  test.each([true, false])("it belongs to one tab, with locks or without: %s", async (hasLocks) => {
    const tab = await newTab(hasLocks);
    const first = await tab.play(runner);
    hold(first, "right:5 pause");
    const other = await tab.device.openTab();
    if (hasLocks) {
      expect([await other.lobby.interrupted(), await other.lobby.open(runner, idOf(first))]).toEqual([
        undefined,
        "elsewhere",
      ]);
      expect(await other.lobby.discard(idOf(first))).toBe(false);
    }
    const second = await other.lobby.open(runner, idOf(first), { force: true });
    second.send({ type: "resume" });
    hold(second, "left:3 pause");
    await tab.device.settle();
    leave(first);
    await tab.device.settle();
    expect([first.closed, second.closed, tab.lobby.games[0].saved.moves]).toEqual([
      "taken",
      undefined,
      "right:5 left:3",
    ]);
  });

  test("the last level of a Practice ends it, and Play again saves it afresh", async () => {
    const tab = await newTab();
    const session = await tab.play(runner, { mode: "practice", index: 2 });
    winCorridor(session);
    expect(tab.lobby.games).toEqual([]);
    session.send({ type: "again" });
    await tab.device.settle();
    expect([session.closed, tab.lobby.games.length]).toEqual([undefined, 1]);
  });
});

describe("what counts", () => {
  test("a game whose level was deleted credits that level, and goes on with the first that is not won", async () => {
    const { tab, id, shelf, progress, session } = await playOwn(
      runner,
      [3, 4, 5].map((one) => corridor(one)),
      { index: 2 },
    );
    shelf.removeLevel(id, "2");
    const continued = await reopen(tab, session);
    winCorridor(continued);
    expect([progress.countWon(shelf.find(id)), continued.attempt.run.index]).toEqual([0, 0]);
  });

  test("the last level is a victory only once every level has been won", async () => {
    const { tab, id, session } = await playOwn(runner, [corridor(3), corridor(4)], { index: 1 });
    winCorridor(session);
    const whole = await tab.play(runner, { pack: id });
    for (const _ of [1, 2]) winCorridor(whole);
    expect([session.outcome.kind, whole.outcome.kind]).toEqual(["pack-end", "victory"]);
  });

  test("a built-in level won from a link, or in the editor, is won", async () => {
    const tab = await newTab();
    const { shelf, progress, replays } = tab.of(runner);
    winCorridor(await tab.lobby.openLink(runner, "token", linkTo(runner, corridor(1, "Renamed"))));
    winCorridor(tab.lobby.test(runner, corridor(2), 0));
    expect(shelf.builtIn.places.map((place) => progress.isWon(place))).toEqual([false, true, true]);
    expect([
      replays.bestOf(corridor(1)).length,
      replays.bestOf(corridor(2)),
      replays.proofOf(corridor(2)).ticks,
    ]).toEqual([39, undefined, 39]);
  });

  test("a moment at half speed shows as assisted for the rest of the game, and spoils the score but not later runs", async () => {
    const tab = await newTab();
    const { progress, replays } = tab.of(runner);
    const session = await tab.play(runner);
    tab.library.preferences.change({ speed: 0.5 });
    hold(session, "left:4");
    tab.library.preferences.change({ speed: 1 });
    hold(session, "wait:9");
    winCorridor(session);
    expect(showsAssisted(session.attempt)).toBe(true);
    winCorridor(session);
    expect([progress.bestScore("built-in"), ...[0, 1].map((one) => replays.bestOf(corridor(one))?.length)]).toEqual([
      0,
      undefined,
      39,
    ]);
  });

  test("to equal the best score is not to beat it", async () => {
    const tab = await newTab();
    const verdicts = [];
    for (const _ of [1, 2]) {
      const session = await tab.play(runner, { index: 2 });
      winCorridor(session);
      verdicts.push(verdictOnGame(session.attempt, session.holdings));
    }
    expect(verdicts).toEqual(["Your best score!", ""]);
  });

  test("words about times go by the tenths that are shown", () => {
    expect([41, 42, 35].map((ticks) => compareRuns(runner.game, ticks, 36))).toEqual([0, 1, -1]);
    expect([599, 600].map((ticks) => isUnderPar(runner.game, ticks, 10))).toEqual([true, false]);
  });

  test("a click on Rewind goes back a second", async () => {
    const session = await (await newTab()).play(runner, { mode: "practice" });
    hold(session, "left:100");
    tap(session, "rewind");
    expect([script(session), session.attempt.phase]).toEqual(["left:40", "held"]);
  });
});

describe("links", () => {
  test("opened again, a link has its own ghost, though the player last raced his best", async () => {
    const tab = await newTab();
    const link = linkTo(runner, corridor(4), `wait:60 ${WIN_CORRIDOR}`);
    const session = await tab.lobby.openLink(runner, "token", link);
    winCorridor(session);
    expect(verdictOnLevel(session.attempt, false, session.holdings)).toBe("You beat the ghost!");
    session.send({ type: "again", ghost: session.holdings.replays.bestOf(corridor(4)).win });
    const fromTitle = await reopen(tab, session);
    leave(fromTitle);
    const fromLink = await tab.lobby.openLink(runner, "token", link);
    expect([session, fromTitle, fromLink].map(({ attempt }) => attempt.run.ghost.ticks)).toEqual([39, 99, 99]);
  });

  test("a ghost runs from its own seed", async () => {
    const tab = await newTab();
    const ghost = verifyWin(runner.game, corridor(0), { seed: 77, moves: WIN_CORRIDOR });
    const session = await tab.play(runner, { mode: "practice", ghost });
    leave(session);
    await tab.store.save([put(GAME, idOf(session), { ...tab.lobby.games[0].saved, seed: 5 })]);
    const { attempt } = await tab.lobby.open(runner, idOf(session));
    expect([attempt.world.header[2], attempt.ghost.world.header[2]]).toEqual([5, 77]);
  });

  test("five are kept, those with moves before the latest, and none takes over a launch", async () => {
    const tab = await newTab();
    for (const variant of [0, 1, 2, 3, 4, 5, 6]) {
      const session = await tab.lobby.openLink(runner, `${variant}`, linkTo(runner, corridor(variant, `${variant}`)));
      if (variant === 0) hold(session, "left:5");
      session.send({ type: "close", interrupted: true });
    }
    expect(tab.lobby.games.map(({ saved }) => saved.levelText[2]).join("")).toBe("65430");
    expect(await tab.lobby.interrupted()).toBeUndefined();
  });

  test("a run that takes too long to check is left out, said so, and not saved", async () => {
    const tab = await newTab();
    tab.device.clock.now = () => tab.device.time++;
    const { attempt } = await tab.lobby.openLink(
      runner,
      "token",
      linkTo(runner, corridor(0), `wait:900000 ${WIN_CORRIDOR}`),
    );
    expect([attempt.run.note, attempt.run.ghost, tab.lobby.games[0].saved.ghost]).toEqual([
      "The run in this link is too long to check",
      undefined,
      undefined,
    ]);
  });
});

describe("Puzzle Pits", () => {
  const pit = (ground, objects, more = "") =>
    pits.files.format.read(`ground\n${ground}\nobjects\n${objects}\n${more}`).entries[0].level;
  const HALL = pit(".......o", "#@....$.");
  const paste = (session, text) => {
    session.send({ type: "resume" });
    session.send({ type: "paste", moves: parseScript(pits.game, text) });
  };

  test("a restart is undone and redone, even after a reload", async () => {
    const { tab, session: first } = await playOwn(pits, [HALL]);
    step(first, "right:3 restart right undo undo");
    expect(script(first)).toBe("right:3");
    step(first, "redo redo");
    expect(script(first)).toBe("right");
    const session = await reopen(tab, first);
    step(session, "undo undo");
    expect(script(session)).toBe("right:3");
  });

  test("what was undone across a restart can be redone after a reload", async () => {
    const { tab, session: first } = await playOwn(pits, [HALL]);
    step(first, "right:3 restart right:2 undo:3");
    const session = await reopen(tab, first);
    step(session, "redo:3");
    expect(script(session)).toBe("right:2");
  });

  test("a replay of a won level that is given up leaves the series at the next, with what was carried", async () => {
    const { tab, session } = await playOwn(pits, [pit(".R.o", "@.$."), HALL]);
    step(session, "right:2");
    letEnd(session);
    const { carry } = session.outcome.next.take.start;
    session.send({ type: "again" });
    step(session, "right");
    const { attempt } = await reopen(tab, session);
    expect([attempt.run.index, attempt.start.carry]).toEqual([1, carry]);
  });

  test.each([
    ["up", "Edited", undefined],
    ["right", "Hall", expect.stringMatching(/before it was edited/)],
  ])("after %s, a game whose level was edited continues on %j", async (move, name, note) => {
    const { tab, session, shelf, id } = await playOwn(pits, [{ ...HALL, name: "Hall" }]);
    step(session, move);
    shelf.edit(id, "0", { ...pit("..o", "@$."), name: "Edited" });
    const { run } = (await reopen(tab, session)).attempt;
    expect([run.level.name, run.note]).toEqual([name, note]);
  });

  test("a new move after undoing a restart leaves nothing to redo", async () => {
    const { session } = await playOwn(pits, [HALL]);
    step(session, "right:2 restart undo right redo");
    expect(script(session)).toBe("right:3");
  });

  test("a bump keeps what can be redone, and so does a reload", async () => {
    const { tab, session: first } = await playOwn(pits, [HALL]);
    step(first, "right:3 undo:3 left up redo");
    const session = await reopen(tab, first);
    step(session, "redo:2");
    expect(script(session)).toBe("right:3");
  });

  test("a paste that does not win says so, and one undo brings the player's own moves back, unassisted", async () => {
    const { session } = await playOwn(pits, [HALL]);
    step(session, "right:2");
    paste(session, "rlrl");
    frames(session, 60);
    expect([session.attempt.ranOut, session.attempt.assisted]).toEqual(["pasted", true]);
    step(session, "undo");
    expect([script(session), session.attempt.assisted]).toEqual(["right:2", false]);
  });

  test("a pasted solution carries on after a pause, and is a win but no best", async () => {
    const { session, replays, progress, shelf, id } = await playOwn(pits, [HALL, pit("..o", "@$.")]);
    paste(session, "rrrrR");
    frames(session, 10);
    tap(session, "pause");
    session.send({ type: "resume" });
    frames(session, 200);
    expect([progress.countWon(shelf.find(id)), replays.bestOf(HALL)]).toEqual([1, undefined]);
    session.send({ type: "next" });
    expect(showsAssisted(session.attempt)).toBe(false);
  });

  test("reading a sign is no move, in the best as in the bar", async () => {
    const level = pit("...o", "?@$.", "program 1,1 TEXT#{Hello}");
    const { session, replays } = await playOwn(pits, [level]);
    step(session, "left right");
    expect(replays.bestOf(level)).toMatchObject({ length: 1, win: { ticks: 2 } });
  });

  test("a pit won with a carried key is won, though that run can be no best", async () => {
    const levels = [pit(".R.o", "@.$."), pit(".1", "@.", "program 2,1 END#")];
    const { session, replays, progress, shelf, id } = await playOwn(pits, levels);
    step(session, "right:2");
    letEnd(session);
    session.send({ type: "next" });
    step(session, "right red-key");
    expect([progress.countWon(shelf.find(id)), replays.bestOf(levels[1])]).toEqual([2, undefined]);
  });

  test("a restart keeps the free registers in a series, a link and a test alike", async () => {
    const level = pit("...o", "?@$.", "program 1,1 ADD#RP,7");
    const { tab, session } = await playOwn(pits, [level]);
    const sessions = [
      session,
      await tab.lobby.openLink(pits, "token", linkTo(pits, level)),
      tab.lobby.test(pits, level, 0),
    ];
    for (const one of sessions) step(one, "left restart");
    expect(sessions.map(({ attempt }) => pits.game.observer(attempt.world)().registers.RP)).toEqual([7, 7, 7]);
  });
});
