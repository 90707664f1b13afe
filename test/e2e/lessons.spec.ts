import { readFileSync } from "node:fs";
import { Action, advance, defaultStart, isDirection, STEP_X, STEP_Y } from "../../src/engine/game.ts";
import { parseScript, playMoves } from "../../src/engine/script.ts";
import { isPlaying } from "../../src/engine/world.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { placeOf, runnerGame } from "../../src/games/runner.ts";
import { ForgivingSteering } from "../../src/play/games/runner/forgiving.ts";
import { openingHere } from "../../src/play/games/runner/openings.ts";
import { isSideways } from "../../src/systems/runner/position.ts";
import { button, expect, PHONE, settled, test } from "./support/fixtures.ts";
import { dialog, expectAccessible } from "./support/games.ts";
import { centreOf, frames, letLevelEnd, recordedWins, useSteppedDisplay } from "./support/player.ts";

test.use(PHONE);
test.beforeEach(({ context }) => useSteppedDisplay(context));

const LESSONS = runnerFormat.read(readFileSync("levels/lessons.txt", "utf8")).entries.map(({ level }) => level);
/** 150 ms of running, in tiles. */
const EARLY = 0.75;

/** A lesson's recorded win as moves, each with where it ends. A pause before a turn is left out. */
function legsOf(index) {
  const world = runnerGame.createWorld(LESSONS[index], defaultStart(runnerGame));
  const legs = parseScript(runnerGame, recordedWins("lessons")[index].moves).map((move) => {
    const isFirm = isDirection(move.action) && openingHere(world, move.action) === "firm";
    playMoves(runnerGame, world, [move]);
    return { ...move, isFirm, end: placeOf(world, world.runner) };
  });
  const turnsAt = (at) => {
    const [from, pause, to] = [legs[at - 1], legs[at], legs[at + 1]];
    const isAcross = isDirection(from?.action) && to?.isFirm && isSideways(from.action) !== isSideways(to.action);
    return pause?.action === Action.Wait && pause.ticks < 30 && isAcross;
  };
  return legs.flatMap((leg, at) => (turnsAt(at) ? [] : { ...leg, turn: turnsAt(at + 1) && legs[at + 2].action }));
}

/** What a thumb does: each grip is a direction, the other half of a diagonal, and ticks. No turn is made on time. */
function gripsFor(index, slides) {
  const [world, steering] = [runnerGame.createWorld(LESSONS[index], defaultStart(runnerGame)), new ForgivingSteering()];
  const grips = [];
  const grip = (action, lean, goesOn) => {
    let ticks = 0;
    for (; goesOn(ticks) && isPlaying(world) && ticks < 600; ticks++) {
      advance(runnerGame, world, steering.choose(world, action, Action.Wait, lean));
    }
    if (ticks > 0) grips.push({ action, lean, ticks });
  };
  const leftTo = ({ x, y }, action) => {
    const here = placeOf(world, world.runner);
    return (x - here.x) * STEP_X[action] + (y - here.y) * STEP_Y[action];
  };
  for (const { action, ticks, end, turn } of legsOf(index)) {
    if (!isDirection(action)) grip(action, Action.Wait, (tick) => tick < ticks);
    else grip(action, Action.Wait, () => leftTo(end, action) > (turn ? EARLY : 0));
    if (!turn || !slides) continue;
    grip(action, turn, () => leftTo(end, action) > 0);
    grip(turn, action, (tick) => tick < 6);
  }
  return grips;
}

async function playByThumb(page, grips, slides) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  const middle = await centreOf(page.locator(".direction-pad"));
  let wasOnPad = false;
  let isDown = false;
  for (const { action, lean, ticks } of grips) {
    const isOnPad = isDirection(action);
    if (isDown && !(slides && wasOnPad && isOnPad)) isDown = !(await send("touchEnd", []));
    if (action !== Action.Wait) {
      const along = (steps) => 56 * (steps[action] + 0.7 * steps[lean]);
      const key = page.locator(`[data-command="${runnerGame.actions[action]}"]`);
      const point = isOnPad ? { x: middle.x + along(STEP_X), y: middle.y + along(STEP_Y) } : await centreOf(key);
      await send(isDown ? "touchMove" : "touchStart", [point]);
      isDown = true;
    }
    wasOnPad = isOnPad;
    await frames(page, ticks);
  }
  if (isDown) await send("touchEnd", []);
}

for (const slides of [false, true]) {
  const how = slides ? "with a thumb that slides through the diagonals" : "with every turn pressed early";
  test(`a new player wins the lessons by touch, ${how}`, async ({ page }) => {
    await page.goto("");
    await page.getByRole("button", { name: /^Learn the game/ }).tap();
    for (const [index, { name }] of LESSONS.entries()) {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Lesson ${index + 1} ${name}`);
      if (index === 2)
        await expect(page.locator(".caption")).toHaveText("Dig beside your feet: Dig left or Dig right.");
      await settled(page);
      const board = await centreOf(page.locator(".board"));
      await page.touchscreen.tap(board.x, board.y);
      await playByThumb(page, gripsFor(index, slides), slides);
      await letLevelEnd(page);
      await button(page, index < LESSONS.length - 1 ? "Next lesson" : "Play Gold Runner").tap();
    }
    await expect(page.locator(".card")).toContainText("Pithead");
  });
}

test("the lessons can be skipped; a hint is followed by hand, and Show me wins but earns no medal", async ({
  page,
}) => {
  await page.goto("");
  await button(page, "Skip").tap();
  await expect(button(page, "Skip")).toBeHidden();
  await button(page, "Practice").tap();
  await button(page, "Hint").tap();
  await expect(page.locator(".caption")).toHaveText(/^Your move: →, ↑/);
  await frames(page, 60);
  await expect(page.locator(".bar")).toContainText("TIME 0:00");
  await playByThumb(page, [{ action: Action.Right, lean: Action.Wait, ticks: 30 }], false);
  await button(page, "Show me").tap();
  await expect(page.locator(".caption")).toHaveText("Move to take over");
  await frames(page, 500, 15);
  await expect(dialog(page, "Level complete").getByRole("img", { name: "Medals: none" })).toBeVisible();
  await expectAccessible(page);
});
