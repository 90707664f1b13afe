import type { GameViews } from "../../app-game.ts";
import { editLevel } from "../../packs/edit-level.ts";
import { launch } from "../../play/launch.tsx";
import { navigate, returnTo } from "../../router.ts";

/** The manual's letters: game, edit, intro, name of a level, and quit. */
export const titleKeys: GameViews["titleKeys"] = {
  G: ({ app, pack, index }) => launch(app, { mode: "arcade", pack, index }),
  E: ({ app, pack, index }) => editLevel(app, pack, index),
  I: ({ app }) => navigate(`/${app.id}/help`),
  N: ({ app }) => navigate(`/${app.id}/levels`),
  Q: () => returnTo("/games"),
};
