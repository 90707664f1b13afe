import { button, expect, settled, storedRecords } from "./fixtures.ts";

export const mapOf = (page) => page.getByRole("application", { name: "Map" });

export async function openEditor(page, game) {
  await page.goto(`#/${game}/edit/mine`);
  await expect(mapOf(page)).toBeFocused();
}

/** The middle of a tile, while the whole of a level of this size is in view. */
export async function placeOf(page, [columns, rows], [column, row]) {
  await settled(page);
  const { x, y, width, height } = await mapOf(page).boundingBox();
  const ratio = await page.evaluate(() => devicePixelRatio);
  const side = Math.floor(Math.min(width / columns, height / rows) * ratio) / ratio;
  return { x: x + width / 2 + (column + 0.5 - columns / 2) * side, y: y + height / 2 + (row + 0.5 - rows / 2) * side };
}

/** Real touches: each argument is where the fingers are at one moment. */
export async function touch(page, ...moments) {
  const cdp = await page.context().newCDPSession(page);
  for (const [index, fingers] of moments.entries()) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await cdp.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await cdp.detach();
}

/** Chooses a tile, and drags the mouse through some squares. */
export async function draw(page, size, label, ...tiles) {
  await button(page, label).click();
  for (const [index, tile] of tiles.entries()) {
    const { x, y } = await placeOf(page, size, tile);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** The levels of the pack that `openEditor` opens, in order. */
export async function storedTexts(page, game) {
  const records = await storedRecords(page);
  const rankOf = (key) => records[key.replace("levels", "ranks")]?.data ?? records[key].data.rank;
  return Object.keys(records)
    .filter((key) => key.startsWith(`levels/${game}/mine/`))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((key) => records[key].data.text);
}

/** Waits for the first level's saved text. */
export const expectSaved = (page, game) => expect.poll(async () => (await storedTexts(page, game))[0] ?? "");
