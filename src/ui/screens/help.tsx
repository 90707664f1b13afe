import type { ComponentChildren, VNode } from "preact";
import { isPadCode } from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";
import type { Sprite } from "../../render/scene.ts";
import type { AppGame, ScreenProps } from "../app-game.ts";
import type { GameLook } from "../game-look.ts";
import { Page } from "../kit/page.tsx";
import { Picture } from "../kit/picture.tsx";
import { commandName } from "../kit/text.ts";
import { keysOf, paletteOf } from "../saved.ts";

/** One illustrated point of a game's how-to-play. Put them in a `ul.tips`. */
export function Tip({ look, art, children }: { look: GameLook; art: Sprite; children: ComponentChildren }): VNode {
  return (
    <li>
      <Picture art={art} palette={paletteOf(look)} />
      <p>{children}</p>
    </li>
  );
}

interface ParadeProps {
  look: GameLook;
  art: readonly Sprite[];
  children?: ComponentChildren;
}

/** A row of sprites, over a line of text if there is one. */
export function Parade({ look, art, children }: ParadeProps): VNode {
  return (
    <>
      <div class="parade">
        {art.map((one, place) => (
          <Picture key={place} art={one} palette={paletteOf(look)} />
        ))}
      </div>
      {children && <p>{children}</p>}
    </>
  );
}

export function KeyCaps({ codes }: { codes: readonly string[] }): VNode {
  return (
    <span class="key-caps">
      {codes.map((code) => (
        <kbd key={code} class={isPadCode(code) ? "dim" : undefined}>
          {keyName(code)}
        </kbd>
      ))}
    </span>
  );
}

export function HowToPlay({ app }: { app: AppGame }): VNode {
  return (
    <>
      <app.views.Help look={app.look} />
      <h2 class="section">Keys</h2>
      <dl class="keys">
        {Object.entries(keysOf(app)).map(([command, codes]) => (
          <div key={command}>
            <dt>{commandName(command)}</dt>
            <dd>
              <KeyCaps codes={codes} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function HelpScreen({ app }: ScreenProps): VNode {
  return (
    <Page title="How to play" back={`/${app.id}`}>
      <HowToPlay app={app} />
    </Page>
  );
}
