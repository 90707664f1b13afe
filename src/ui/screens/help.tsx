import type { ComponentChildren, VNode } from "preact";
import type { Level } from "../../engine/game.ts";
import type { Sprite } from "../../render/scene.ts";
import type { AppGame, ScreenProps } from "../app-game.ts";
import type { GameLook } from "../game-look.ts";
import { Page } from "../kit/page.tsx";
import { Picture } from "../kit/picture.tsx";
import { holdingsOf, paletteOf } from "../saved.ts";
import { useFormat } from "../use-format.ts";
import { ControlsHelp } from "./controls-help.tsx";

/** One illustrated point of a game's how-to-play. Put them in a `ul.tips`. */
export function Tip({ look, art, children }: { look: GameLook; art: Sprite; children: ComponentChildren }): VNode {
  return (
    <li>
      <Picture art={art} palette={paletteOf(look)} />
      <p>{children}</p>
    </li>
  );
}

/** `level` is the one at hand, whose rules are told. */
export function HowToPlay({ app, level }: { app: AppGame; level: Level | undefined }): VNode {
  const format = useFormat(app.rules).value;
  return (
    <>
      <app.views.Help look={app.look} ruleSet={level && format?.ruleSets?.of(level)} />
      <ControlsHelp app={app} />
    </>
  );
}

export function HelpScreen({ app }: ScreenProps): VNode {
  const { shelf, progress } = holdingsOf(app);
  const pack = shelf.active;
  return (
    <Page title="How to play" back={`/${app.id}`}>
      <HowToPlay app={app} level={pack.places[progress.startingLevel(pack)].level} />
    </Page>
  );
}
