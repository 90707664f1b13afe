import type { FunctionComponent, VNode } from "preact";
import { SECOND_CAMPAIGN } from "../library/pack.ts";
import type { AppGame, ScreenProps } from "./app-game.ts";
import { HEADLINE } from "./games.ts";
import { later, NOT_LOADED, withMenuStyles } from "./kit/later.tsx";
import { useLoaded } from "./kit/loaded.ts";
import { Message } from "./kit/page.tsx";
import { loadGame } from "./load-game.ts";
import { useMenuKeysOf } from "./platform/menu-keys.ts";
import { holdingsOf } from "./saved.ts";
import { PlayRoute } from "./screens/play-route.tsx";
import { loadTitle } from "./screens/title.tsx";

const More = later(async () => (await import("./screens/more.tsx")).More);
const SharedLevel = later(async () => (await import("./screens/shared-level.tsx")).SharedLevel);

type Screen = FunctionComponent<ScreenProps>;

/** The screens under `#/GAME/`. */
const SCREENS = new Map<string, () => Screen | Promise<Screen>>([
  ["", loadTitle],
  ["play", () => PlayRoute],
  ["levels", () => withMenuStyles(import("./packs/screens.tsx")).then(({ LevelsRoute }) => LevelsRoute)],
  ["packs", () => withMenuStyles(import("./packs/screens.tsx")).then(({ PacksRoute }) => PacksRoute)],
  ["daily", () => withMenuStyles(import("./made/screens.tsx")).then(({ Daily }) => Daily)],
  ["endless", () => withMenuStyles(import("./made/screens.tsx")).then(({ Endless }) => Endless)],
  ["edit", () => withMenuStyles(import("./editor/screen.tsx")).then(({ EditorScreen }) => EditorScreen)],
  ["help", () => withMenuStyles(import("./screens/help.tsx")).then(({ HelpScreen }) => HelpScreen)],
  [
    "settings",
    () => withMenuStyles(import("./screens/settings-screen.tsx")).then(({ SettingsScreen }) => SettingsScreen),
  ],
]);

/** Gold Runner's title and play are in the first download, and wait for its second campaign only if that is in play. */
async function loadWithCampaigns(gameId: string, screen: string): Promise<AppGame | undefined> {
  const app = await loadGame(gameId);
  const shelf = app && holdingsOf(app).shelf;
  const canGoWithout = app === HEADLINE && (screen === "" || screen === "play") && shelf?.chosenId !== SECOND_CAMPAIGN;
  if (!canGoWithout) await shelf?.loadSecondCampaign();
  return app;
}

function GameScreen({ gameId, screen, params }: { gameId: string; screen: string; params: string[] }): VNode | null {
  const { value, error } = useLoaded(screen, () =>
    Promise.all([loadWithCampaigns(gameId, screen), SCREENS.get(screen)?.()]),
  );
  useMenuKeysOf(value?.[0]);
  if (error) return <Message title="Not loaded">{NOT_LOADED}</Message>;
  if (!value) return null;
  const [app, Found] = value;
  return app && Found ? (
    <Found app={app} params={params} />
  ) : (
    <Message title="No such screen">This address leads nowhere.</Message>
  );
}

/** Whether a reload would interrupt a game, or cost an editor its undo. */
export const isBusyRoute = ([first, second]: readonly string[]): boolean =>
  first === "shared" || second === "play" || second === "edit";

export function Route({ route }: { route: readonly string[] }): VNode {
  const [first, second = "", ...params] = route;
  if (first === "games") return <More />;
  if (first === "shared") return <SharedLevel key={second} token={[second, ...params].join("/")} />;
  const gameId = first || HEADLINE.id;
  const key = second === "play" ? route.join("/") : `${gameId}/${second}`;
  return <GameScreen key={key} gameId={gameId} screen={second} params={params} />;
}
