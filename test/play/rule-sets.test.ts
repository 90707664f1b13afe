import { describe, expect, test } from "vitest";
import { tickOf } from "../../src/engine/world.ts";
import { exportLevels } from "../../src/formats/export.ts";
import { decodeLink, encodeLink } from "../../src/formats/link.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { TUNING } from "../../src/games/runner.ts";
import { textOfLevel } from "../../src/library/game-levels.ts";
import { Device, hold, RULES } from "../support/device.ts";
import { levelFrom } from "../support/runner.ts";

const { runner } = RULES;

describe.each(Object.keys(TUNING))("a level keeps its %s rules", (rules) => {
  // The name could be taken for a choice of rules.
  const level = { ...levelFrom("..........0 &.........$", rules), name: "1983 rules" };

  async function owned() {
    const device = new Device();
    const tab = await device.openTab();
    const { id, saved } = tab.of(runner).shelf.create("Own", [level]);
    await saved;
    return { device, tab, id };
  }

  test("in an export", () => {
    const { entries } = runnerFormat.read(exportLevels(runnerFormat, [level]));
    expect(entries).toMatchObject([{ level, statesRules: true }]);
  });

  test("in a link", async () => {
    const token = await encodeLink({ game: "runner", levelText: textOfLevel(runner, level) });
    const { lobby } = await new Device().openTab();
    const session = await lobby.openLink(runner, token, await decodeLink(token));
    expect(session.attempt.world.tuning).toBe(TUNING[rules]);
  });

  test("in a backup", async () => {
    const { tab, id } = await owned();
    const other = await new Device().openTab();
    await other.restore(await tab.backUp());
    expect(other.of(runner).shelf.find(id).places[0].level).toEqual(level);
  });

  test("in a saved game, which goes on from the same position", async () => {
    const { device, tab, id } = await owned();
    const left = await tab.play(runner, { pack: id, mode: "practice" });
    hold(left, "right:50");
    left.send({ type: "close", interrupted: false });
    await device.settle();
    const { attempt } = await (await device.openTab()).lobby.open(runner, left.attempt.run.id);
    expect([attempt.run.level, tickOf(attempt.world)]).toEqual([level, 50]);
    expect(attempt.world.bytes).toEqual(left.attempt.world.bytes);
  });
});
