import { render } from "preact";
import { watchLayout } from "../input/layout.ts";
import { keyBeforeAside } from "../storage/envelope.ts";
import { App } from "./app.tsx";
import { HEADLINE } from "./games.ts";
import { notify } from "./kit/toast.tsx";
import { catalogue } from "./load-game.ts";
import { listenForDrops } from "./packs/drop.ts";
import { watchDeviceInUse } from "./platform/device-in-use.ts";
import { listenForInstall } from "./platform/install.ts";
import { startMenuKeys } from "./platform/menu-keys.ts";
import { clickForSecondFingers } from "./platform/second-finger.ts";
import { startSound } from "./platform/sound.ts";
import { playPath } from "./play/launch.tsx";
import { currentRoute, navigate, setHomePath } from "./router.ts";
import { library, lobby, store } from "./saved.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/notices.css";
import "./styles/screens.css";
import "./styles/board.css";
import "./styles/play.css";
import "./styles/cards.css";

/** Some browsers never answer a request to open IndexedDB. The game starts without it, and catches up if it does. */
const STORAGE_PATIENCE_MS = 2000;
/** Leaves the network to the first screen. */
const BACKGROUND_DELAY_MS = 100;

async function openLibrary(): Promise<void> {
  try {
    const [sidePack] = await library.open(catalogue);
    if (sidePack) notify(`What you changed in a tab with the older version is in "${sidePack}".`);
  } catch {
    notify("Your saves are safe, but part of the game is needed to open them. Go online and reload.");
    return;
  }
  const isNews = [...store.foreign.value.keys()].some((key) => keyBeforeAside(key) === undefined);
  if (isNews) notify("Some saved data is damaged or from a newer version. It has been kept aside.");
}

async function loadSaves(): Promise<void> {
  await Promise.race([openLibrary(), new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS))]);
  if (!store.hasRead) store.trouble.value ??= "unavailable";
}

/** An app that was closed in the middle of a game opens there. */
async function returnToInterruptedGame(): Promise<void> {
  const game = currentRoute().length === 0 && (await lobby.interrupted());
  if (game) navigate(playPath(game.saved.game, game.id), true);
}

/** If the network has gone already, the next visit tries again. */
const storeForOffline = (): Promise<void> =>
  import("./platform/offline.ts").then(
    ({ goOffline }) => goOffline(),
    () => {},
  );

setHomePath(`/${HEADLINE.id}`);
listenForInstall();
listenForDrops();
watchLayout();
watchDeviceInUse();
startMenuKeys();
addEventListener("gamepadconnected", async () => (await import("../input/gamepad.ts")).watchGamepads(), { once: true });
startSound();
clickForSecondFingers();
loadSaves().then(async () => {
  await returnToInterruptedGame();
  render(<App />, document.body);
  setTimeout(storeForOffline, BACKGROUND_DELAY_MS);
});
