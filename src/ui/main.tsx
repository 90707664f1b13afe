import { render } from "preact";
import { watchGamepads } from "../input/gamepad.ts";
import { guardUnwritten, takeInUnwritten } from "../storage/unwritten.ts";
import { App } from "./app.tsx";
import { HEADLINE } from "./games.ts";
import { notify } from "./kit/toast.tsx";
import { listenForDrops } from "./packs/drop.ts";
import { goOffline, listenForInstall } from "./platform/install.ts";
import { startMenuKeys } from "./platform/menu-keys.ts";
import { startSound } from "./platform/sound.ts";
import { playPath } from "./play/launch.ts";
import { suspendedGames } from "./play/suspension.ts";
import { currentRoute, navigate, setHomePath } from "./router.ts";
import { store } from "./saved.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/dialogs.css";
import "./styles/screens.css";
import "./styles/board.css";
import "./styles/play.css";
import "./styles/cards.css";

/** Some browsers never answer a request to open IndexedDB. The game starts without it, and catches up if it does. */
const STORAGE_PATIENCE_MS = 2000;
/** Leaves the network to the first screen. */
const BACKGROUND_DELAY_MS = 100;

async function loadSaves(): Promise<void> {
  const silence = new Promise<"silent">((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, "silent"));
  if ((await Promise.race([store.load(), silence])) === "silent") store.trouble = "unavailable";
  takeInUnwritten(store);
  guardUnwritten(store);
  if (store.hasUnreadableInPlace) notify("Some saved data is damaged or from a newer version. It has been kept aside.");
}

/** An app that was closed in the middle of a game opens there. */
function returnToInterruptedGame(): void {
  const [id, saved] = suspendedGames()[0] ?? [];
  if (currentRoute().length === 0 && saved?.interrupted) navigate(playPath(saved.game, id), true);
}

setHomePath(`/${HEADLINE.game.id}`);
listenForInstall();
listenForDrops();
startMenuKeys();
watchGamepads();
startSound();
loadSaves().then(() => {
  returnToInterruptedGame();
  render(<App />, document.body);
  setTimeout(goOffline, BACKGROUND_DELAY_MS);
});
