import { button, settled, storedIn } from "./fixtures.ts";
import { letLevelEnd } from "./player.ts";

/** A level file for a small map, walled in to full size. */
export function levelText(map, name = "Small") {
  const drawn = map.split(" ");
  return `; ${name}\n${Array.from({ length: 16 }, (_, y) => (drawn[y] ?? "").padEnd(28, "@")).join("\n")}\n`;
}

export const CORRIDOR = "..S &$S";
export const WIN_CORRIDOR = "right:27 up:12";

/** Corridors that play alike but are different levels, since a win belongs to a map. */
export const corridors = (count) =>
  Array.from({ length: count }, (_, index) => `${CORRIDOR} @ ${".".repeat(index + 1)}`);

/** The records that make these maps the pack being played. */
export const packOf = (...maps) => ({
  "pack/runner/own": {
    version: 1,
    data: { name: "Own", levels: maps.map((map, index) => ({ id: `${index}`, text: levelText(map) })) },
  },
  "settings/app": { version: 1, data: { packs: { runner: "own" } } },
});

export const bar = (page) => page.locator(".bar");

export async function startGame(page, mode = "Play") {
  await page.goto("");
  await button(page, mode).click();
  await page.locator(".card").waitFor();
}

/** The moves of the game that was last saved. */
export async function movesSoFar(page) {
  const games = await storedIn(page, "games");
  return games.sort((a, b) => b.savedAt - a.savedAt)[0]?.moves;
}

/** Lets a won level end, and leaves its tally for the next. */
export async function passTally(page) {
  await letLevelEnd(page);
  await button(page, "Next level").click();
  await settled(page);
}
