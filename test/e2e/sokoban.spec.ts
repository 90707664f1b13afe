import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, PHONE, test } from "./support/fixtures.ts";

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: "block" });

const sample = (name) => readFileSync(new URL(`../formats/pits/samples/${name}`, import.meta.url));
const pack = (page, name) => page.getByRole("listitem").filter({ has: page.getByRole("heading", { name }) });

async function choose(page, name) {
  await page.goto("#/pits/packs");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a file").tap();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: sample(name) });
}

async function saved(page) {
  const download = page.waitForEvent("download");
  await button(page, "Save").tap();
  return [(await download).suggestedFilename(), readFileSync(await (await download).path(), "utf8")];
}

test("an SLC collection is imported, won, and exported as SOK with the solution", async ({ page }) => {
  await choose(page, "collection.slc");
  await expect(page.getByText("Format: Sokoban collection (SLC)")).toBeVisible();
  await expect(page.getByText("By A. Maker")).toBeVisible();
  await expect(page.getByText("No problems in any level.")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(page, "Import").tap();

  await button(page, "Play").tap();
  await expect(page.locator("main.play")).toContainText("Salt & pepper");
  await expect(async () => {
    await page.keyboard.press("ArrowRight");
    await expect(button(page, "Copy LURD")).toBeVisible({ timeout: 1000 });
  }).toPass();

  await page.goto("#/pits/packs");
  await button(pack(page, "Mine"), "Export SOK").tap();
  await expect(page.getByRole("dialog")).toContainText("1 level, 1 with your best solution.");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await saved(page)).toEqual([
    "Mine.sok",
    expect.stringContaining("Salt & pepper\n\n######\n#@$ .#\n######\nTitle: Salt & pepper\n\nSolution\nRR\n"),
  ]);
});

test("solutions that come with a file are proofs, and neither wins nor bests", async ({ page }) => {
  await choose(page, "with-solutions.sok");
  await expect(page.getByText("With solutions for 2 levels")).toBeVisible();
  await button(page, "Import").tap();
  await expect(page.getByText("Imported 2 levels.")).toBeVisible();

  await page.goto("#/pits/packs");
  await page.reload();
  await expect(pack(page, "Mine")).toContainText("2 levels, 0 won");
  await button(pack(page, "Mine"), "Export SOK").tap();
  await expect(page.getByRole("dialog")).toContainText("2 levels, 0 with your best solution.");
  expect((await saved(page))[1]).not.toContain("Solution");
  await pack(page, "Mine").getByRole("link", { name: "Edit" }).tap();
  await expect(page.getByText("Proven").first()).toBeVisible();
});

test("an export names the levels that Sokoban cannot hold", async ({ page }) => {
  await page.goto("#/pits/packs");
  await button(pack(page, "Puzzle Pits"), "Export SOK").tap();
  await expect(page.getByRole("dialog")).toContainText(/\d+ levels must be left out.*\d+\sBurning Bridges/);
});
