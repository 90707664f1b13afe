import { encodeLink } from "../../src/formats/link.ts";
import { button, expect, PHONE, settled, storedIn, test } from "./support/fixtures.ts";

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: "block" });

const ROOM = "#######\n#     #\n#@$  .#\n#     #\n#######\n";

async function openLink(page, game, levelText) {
  await page.goto(`#/shared/${await encodeLink({ game, levelText })}`);
  await page.locator(".play").waitFor();
  await settled(page);
}

const advice = (page) => page.locator(".advice p");
const moves = (page) => page.locator('.bar div:has(dt:text-is("MOVES")) dd');

async function step(page, ways) {
  for (const way of ways.split(" ")) {
    const before = await moves(page).textContent();
    await page.locator(`[data-command="${way}"]`).tap();
    await expect(moves(page)).not.toHaveText(before);
  }
}

test("hints are followed to a win, which is assisted", async ({ page }) => {
  await openLink(page, "pits", ROOM);
  for (let push = 0; push < 3; push++) {
    await button(page, "Hint").tap();
    await expect(advice(page)).toHaveText("Push right.");
    await step(page, "right");
    await expect(advice(page)).toBeHidden();
  }
  await expect(page.locator(".verdict")).toContainText("Assisted");
  expect(await storedIn(page, "runs")).toEqual([]);
});

test("a hint leads a player who wanders back to its place", async ({ page }) => {
  await openLink(page, "pits", ROOM);
  await button(page, "Hint").tap();
  await expect(advice(page)).toHaveText("Push right.");
  await step(page, "up right");
  await expect(advice(page)).toHaveText("Follow the dots, and push right.");
  await step(page, "left down");
  await expect(advice(page)).toHaveText("Push right.");
});

test("Show me plays a cave on from a hint", async ({ page }) => {
  await openLink(page, "cave", "&.$.\n....\n$.##\n");
  await button(page, "Hint").tap();
  await expect(advice(page)).toContainText(/take the/i);
  await button(page, "Show me").tap();
  await expect(page.locator(".verdict")).toContainText("Assisted");
});

test("a lost position is undone to the last one that was not, and a setting turns that off", async ({ page }) => {
  await openLink(page, "pits", ROOM);
  await step(page, "down right");
  await expect(advice(page)).toBeHidden();
  await step(page, "up left down");
  await expect(advice(page)).toHaveText("This can no longer be won.");
  await button(page, "Go back").tap();
  await expect(moves(page)).toHaveText("2");
  await expect(advice(page)).toBeHidden();
  await expect(page.locator(".level-name")).not.toContainText("Assisted");

  await step(page, "up");
  await expect(advice(page)).toBeVisible();
  await button(page, "Pause").tap();
  await button(page, "Settings").tap();
  await page.getByRole("switch", { name: "Say when a position is lost" }).tap();
  await button(page, "Close").tap();
  await button(page, "Resume").tap();
  await expect(advice(page)).toBeHidden();
  await button(page, "Hint").tap();
  await expect(page.getByRole("dialog")).toContainText("This cannot be won from here.");
  await button(page, "Go back").tap();
  await expect(moves(page)).toHaveText("2");
});

test("Prove it proves a cave", async ({ page }) => {
  await page.goto("#/cave/levels");
  await page.locator(".gallery .thumbnail").first().tap();
  await button(page, "Edit a copy").tap();
  await button(page, "Prove it").tap();
  await expect(page.getByRole("heading", { name: "Proven" })).toBeVisible();
  await expect.poll(async () => (await storedIn(page, "proofs/cave")).length).toBe(1);
});
