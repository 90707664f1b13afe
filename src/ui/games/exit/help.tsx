import type { VNode } from "preact";
import * as art from "../../../render/exit/sprites.ts";
import type { GameLook } from "../../game-look.ts";
import { Tip } from "../../screens/help.tsx";
import { Parade } from "../../screens/parade.tsx";

export function ExitHelp({ look }: { look: GameLook }): VNode {
  return (
    <ul class="tips">
      <Tip look={look} art={art.EXIT_DOOR}>
        <b>One square hides the exit.</b> It looks like all the others until you step on it.
      </Tip>
      <Tip look={look} art={art.CLOSED_SQUARE}>
        <b>A square closes when you leave it.</b> Do not cut yourself off.
      </Tip>
      <Tip look={look} art={art.GRUMPY}>
        <b>Keep away from Grumpy.</b> He crosses anything, gets faster, and sends you back to level 1.
      </Tip>
      <Tip look={look} art={art.RED}>
        <b>Use keys, keypad or swipes.</b> Settings can tell you if a step was warmer or colder.
      </Tip>
    </ul>
  );
}

export function ExitEnding({ look }: { look: GameLook }): VNode {
  return (
    <Parade look={look} art={[art.GRUMPY, art.EXIT_DOOR, art.RED_CHEERING]}>
      Red is free, and Grumpy is grumpier than ever.
    </Parade>
  );
}
