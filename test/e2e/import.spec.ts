import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { open, sample } from "../formats/runner/import/files.ts";
import { button, expect, PHONE, test } from "./support/fixtures.ts";
import { letLevelEnd, playScript, thumbsOf, useSteppedDisplay } from "./support/player.ts";

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: "block" });

const levelsIn = async (content) => (await open(content)).entries.map(({ level }) => level);

async function choose(page, name) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a file").tap();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: sample(name) });
}

for (const { name, pack, format, rules, win, hint } of [
  {
    name: "apple.dsk",
    pack: "apple",
    format: "Apple II disk",
    rules: "1983",
    win: "left:51 wait:12 up:39 wait:12 right:39 wait:12 dig-left wait:14 left:15 wait:36 right:300 wait:12 up:39 wait:12 left:87 wait:12 up:135",
  },
  {
    name: "game_mine.txt",
    pack: "Mine",
    format: "KGoldrunner game",
    rules: "classic",
    win: "left:51 wait:12 up:39 wait:12 right:39 wait:12 dig-right wait:14 right:15 wait:36 right:276 wait:12 up:39 wait:12 left:87 wait:12 up:183",
    hint: "Take the gold.",
  },
]) {
  test(`${name} is imported, won and exported`, async ({ page }) => {
    await useSteppedDisplay(page);
    await page.goto("#/runner/packs");
    await choose(page, name);
    await expect(page.getByText(`Format: ${format}`)).toBeVisible();
    await expect(page.getByText(`Suggested: ${rules}.`)).toBeVisible();
    await expect(page.getByText("timing differs")).toHaveCount(hint ? 1 : 0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await button(page, "Import").tap();

    await button(page, "Play").tap();
    await page.locator(".card").waitFor();
    if (hint) {
      await expect(page.locator(".card")).toContainText("Pause for its hint");
      await button(page, "Pause").tap();
      await button(page, "Author's hint").tap();
      await expect(page.getByRole("dialog", { name: "Author's hint" })).toContainText(hint);
      await button(page, "Close").tap();
      await button(page, "Resume").tap();
    }
    await playScript(page, await thumbsOf(page), win);
    await letLevelEnd(page);
    await expect(page.getByRole("dialog")).toContainText("You win!");

    await page.goto("#/runner/packs");
    const download = page.waitForEvent("download");
    await button(page.getByRole("listitem").filter({ hasText: pack }), "Export").tap();
    expect(await levelsIn(readFileSync(await (await download).path()))).toEqual(await levelsIn(sample(name)));
  });
}

test("files that the desktop opens with the app make one pack, and a bad one is named", async ({ page, request }) => {
  const files = { "Level 10.txt": [...sample("vglc.txt")], "Level 9.txt": [...sample("vglc.txt")], "a.pzl": [0, 1, 2] };
  await page.addInitScript((contents) => {
    const handles = Object.entries(contents).map(([name, bytes]) => ({
      getFile: async () => new File([new Uint8Array(bytes)], name),
    }));
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (take) => take({ files: handles }) } });
  }, files);
  const manifest = await (await request.get("manifest.webmanifest")).json();
  await page.goto(manifest.file_handlers[0].action);
  await expect(page.locator(".level-grid button")).toHaveText([/Level 9/, /Level 10/]);
  await expect(page.getByText(/Error in a.pzl:.*Sierra/)).toBeVisible();
});
