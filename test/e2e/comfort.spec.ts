import AxeBuilder from "@axe-core/playwright";
import { button, expect, hide, PHONE, PHONE_SIDEWAYS, plantRecords, storedIn, test } from "./support/fixtures.ts";
import { fakeGamepad } from "./support/gamepad.ts";
import { frames, keyboardOf, letLevelEnd, playScript, thumbsOf, useSteppedDisplay } from "./support/player.ts";
import { bar, CORRIDOR, movesSoFar, packOf, startGame, WIN_CORRIDOR } from "./support/runner.ts";

async function withSettings(page, data) {
  await page.goto("");
  await plantRecords(page, { "settings/app": { version: 1, data } });
}

async function expectMoves(page, moves) {
  await hide(page);
  await expect.poll(() => movesSoFar(page)).toBe(moves);
}

for (const theme of ["colour", "lcd", "contrast"]) {
  test(`the menus have no axe violations in the ${theme} theme`, async ({ page }) => {
    const check = async (ready) => {
      await ready.waitFor();
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    };
    await withSettings(page, { theme, keypad: "on" });
    await check(button(page, "Play"));
    await page.goto("#/runner/settings");
    await check(button(page, "Back up"));
    await page.goto("#/runner/help");
    await check(page.locator(".tips", { hasText: "Take all the gold" }));
    await startGame(page, "Practice");
    await check(button(page, "Pause"));
    await button(page, "Pause").click();
    await check(button(page, "Resume"));
  });
}

test.describe("on a stepped display", () => {
  test.beforeEach(({ context }) => useSteppedDisplay(context));

  test("a gamepad works the menus and plays", async ({ page }) => {
    const { connect, change, press } = await fakeGamepad(page);
    await page.goto("");
    await button(page, "Play").waitFor();
    await connect();
    await press("Right");
    await expect(button(page, "Practice")).toBeFocused();
    await press("A");
    await page.locator(".card").waitFor();
    await change("pad.axes[0] = 1");
    await frames(page, 12);
    await change("pad.axes[0] = 0");
    await press("B");
    await frames(page, 1);
    await press("Start");
    await expect.poll(() => movesSoFar(page)).toBe("right:12 dig-right");
    await press("B");
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("a key can be remapped, and the usual keys come back after a question", async ({ page }) => {
    await page.goto("#/runner/settings");
    await page.getByRole("button", { name: /^Left / }).click();
    await page.keyboard.press("KeyX");
    await expect.poll(async () => (await storedIn(page, "setting"))[0]?.keys.runner.left[0]).toBe("KeyX");
    await startGame(page);
    await playScript(page, keyboardOf(page, { left: "KeyX" }), "left:3");
    await expectMoves(page, "left:3");

    await page.goto("#/runner/settings");
    const left = page.getByRole("button", { name: /^Left / });
    await button(page, "Restore the usual keys").click();
    await expect(left).toContainText("X");
    await button(page.getByRole("dialog"), "Restore").click();
    await expect(left).not.toContainText("X");
  });

  test("keep-moving input carries on after the key is let go", async ({ page }) => {
    await withSettings(page, { keepMoving: true });
    await startGame(page);
    await playScript(page, keyboardOf(page), "right wait:9");
    await expectMoves(page, "right:10");
  });

  test("a slowed game is marked as assisted and sets no best, but its win counts", async ({ page }) => {
    await page.goto("");
    await plantRecords(page, {
      ...packOf(CORRIDOR),
      "settings/app": { version: 1, data: { speed: 0.5, packs: { runner: "own" } } },
    });
    await button(page, "Play").click();
    await page.locator(".card").waitFor();
    await playScript(page, keyboardOf(page), "down:4");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Assisted");
    await playScript(
      page,
      keyboardOf(page),
      WIN_CORRIDOR.replace(/\d+/g, (ticks) => `${Number(ticks) * 2}`),
    );
    await letLevelEnd(page);
    await expect(page.getByRole("dialog")).toContainText("Assisted");
    await button(page, "Title screen").click();
    await expect(bar(page)).toContainText("WON 1/1 BEST 000000");
  });

  test("sound comes back with the next tap after an interruption, and the switch mutes it", async ({ page }) => {
    await page.addInitScript(() => {
      // Every kind of source is given its end through this one method.
      const { stop } = AudioScheduledSourceNode.prototype;
      window.tones = 0;
      AudioScheduledSourceNode.prototype.stop = function (at) {
        Object.assign(window, { audio: this.context, tones: window.tones + 1 });
        stop.call(this, at);
      };
    });
    const tonesFromRunning = async () => {
      const before = await page.evaluate("tones");
      await playScript(page, keyboardOf(page), "left:15 right:15");
      return (await page.evaluate("tones")) - before;
    };
    await startGame(page);
    await expect.poll(tonesFromRunning).toBeGreaterThan(0);
    await page.evaluate("audio.suspend()");
    await page.mouse.click(600, 400);
    await expect.poll(() => page.evaluate("audio.state")).toBe("running");
    expect(await tonesFromRunning()).toBeGreaterThan(0);
    await page.keyboard.press("KeyM");
    expect(await tonesFromRunning()).toBe(0);
  });

  test("the screen is kept on while playing, and again after coming back", async ({ page }) => {
    await page.addInitScript(
      "window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- })",
    );
    const locks = () => expect.poll(() => page.evaluate("locks"));
    await startGame(page);
    await locks().toBe(1);
    await hide(page);
    await locks().toBe(0);
    await hide(page, false);
    await button(page, "Resume").click();
    await locks().toBe(1);
  });

  test("the install button appears when the browser offers one, and iOS gets instructions", async ({ page }) => {
    await page.goto("");
    await button(page, "Play").waitFor();
    await page.evaluate(
      "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt() { window.prompted = true } }))",
    );
    await button(page, "Install").click();
    expect(await page.evaluate("prompted")).toBe(true);
    await page.addInitScript(
      "navigator.standalone = false; Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })",
    );
    await page.reload();
    await button(page, "Install").click();
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
  });

  test("the content security policy refuses a request to another origin", async ({ page, server, errors }) => {
    await page.goto("");
    const elsewhere = server.url.replace("127.0.0.1", "localhost");
    expect(
      await page.evaluate(
        (url) =>
          fetch(url, { mode: "no-cors" }).then(
            () => "sent",
            () => "refused",
          ),
        elsewhere,
      ),
    ).toBe("refused");
    await expect.poll(() => errors.join()).toContain("Content Security Policy");
    errors.length = 0;
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    /** What is wrong with the play screen's layout, given the safe area's insets. */
    const layoutFaults = (page, insets) =>
      page.evaluate(({ top, right, bottom, left }) => {
        const board = document.querySelector(".cabinet").getBoundingClientRect();
        const boxes = [...document.querySelectorAll(".play button:not(.card), .cabinet")].map((element) => ({
          name: element.ariaLabel ?? element.textContent,
          isBoard: element.matches(".cabinet"),
          box: element.getBoundingClientRect(),
        }));
        return boxes.flatMap(({ name, isBoard, box }) => [
          ...(box.width < 47.9 || box.height < 47.9 ? [`${name} is small`] : []),
          ...(box.left < left || box.top < top || box.right > innerWidth - right || box.bottom > innerHeight - bottom
            ? [`${name} is outside`]
            : []),
          ...(!isBoard &&
          box.left < board.right &&
          box.right > board.left &&
          box.top < board.bottom &&
          box.bottom > board.top
            ? [`${name} covers the board`]
            : []),
        ]);
      }, insets);

    for (const data of [{}, { keypadSize: "small" }, { keypadSize: "large", leftHanded: true }]) {
      test(`the keypad ${JSON.stringify(data)} is big enough and clear of board and notch, and a turn loses nothing`, async ({
        page,
        context,
      }) => {
        const cdp = await context.newCDPSession(page);
        await withSettings(page, data);
        await startGame(page, "Practice");
        const thumbs = await thumbsOf(page);
        for (const [viewport, insets] of [
          [PHONE.viewport, { top: 47, right: 0, bottom: 34, left: 0 }],
          [PHONE_SIDEWAYS.viewport, { top: 0, right: 47, bottom: 21, left: 47 }],
          [
            { width: 320, height: 568 },
            { top: 0, right: 0, bottom: 0, left: 0 },
          ],
        ] as const) {
          await page.setViewportSize(viewport);
          await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
          await expect.poll(() => layoutFaults(page, insets)).toEqual([]);
          await playScript(page, thumbs, "right:3 wait");
        }
        const padIsLeft = (await button(page, "Up").boundingBox()).x < (await button(page, "Dig left").boundingBox()).x;
        expect(padIsLeft).toBe(!data.leftHanded);
        await expect(bar(page)).toContainText("LV 1");
        await expectMoves(page, "right:3 wait right:3 wait right:3 wait");
      });
    }
  });
});
