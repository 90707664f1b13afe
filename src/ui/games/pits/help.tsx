import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { legendSprites } from "../../../render/pits/legend.ts";
import { INTRO_PAGES, pictureFor } from "../../../render/pits/pictures.ts";
import type { GameLook } from "../../game-look.ts";
import { Picture } from "../../kit/picture.tsx";
import { paletteOf } from "../../saved.ts";
import { Tip } from "../../screens/help.tsx";

const { ground, objects } = legendSprites;

function Intro({ look }: { look: GameLook }): VNode {
  const [page, turnTo] = useState(0);
  const { picture, text } = INTRO_PAGES[page];
  return (
    <section class="story" aria-label="The story">
      <Picture class="scene" art={picture()} palette={paletteOf(look)} />
      <p aria-live="polite">{text}</p>
      <button type="button" onClick={() => turnTo((page + 1) % INTRO_PAGES.length)}>
        Next page ({page + 1}/{INTRO_PAGES.length})
      </button>
    </section>
  );
}

export function PitsHelp({ look }: { look: GameLook }): VNode {
  return (
    <>
      <Intro look={look} />
      <ul class="tips">
        <Tip look={look} art={ground.o}>
          <b>Push a barrel onto every plate.</b> Walk into it, or drag it to where it should go.
        </Tip>
        <Tip look={look} art={objects["@"]}>
          <b>Tap a square to walk there.</b> With a mouse, the right button walks and the left takes a step. Tap
          yourself to wait a turn. Undo as much as you like.
        </Tip>
        <Tip look={look} art={objects.x}>
          <b>Boxes do not count.</b> But they sink to make a bridge, where a barrel sticks.
        </Tip>
        <Tip look={look} art={ground[">"]}>
          <b>Arrows carry things.</b> One square each turn, but never you.
        </Tip>
        <Tip look={look} art={ground[1]}>
          <b>Any weight presses a switch.</b> If it is locked, stand on it and use its key.
        </Tip>
        <Tip look={look} art={ground.b}>
          <b>Each gem has a secret.</b> Gems and keys go with you from level to level, until you start a new game.
        </Tip>
        <Tip look={look} art={objects["?"]}>
          <b>Bump a sign to read it.</b> Look shows the rest of a large level.
        </Tip>
      </ul>
      <p class="dim">After PuzzlePits 2, by Abe Pralle.</p>
    </>
  );
}

export function PitsEnding({ look }: { look: GameLook }): VNode {
  return (
    <>
      <Picture class="scene" art={pictureFor("daylight")} palette={paletteOf(look)} />
      <p>The last pit is tidy, and there is the sky.</p>
    </>
  );
}
