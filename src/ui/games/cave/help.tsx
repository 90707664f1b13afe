import type { VNode } from "preact";
import { MINER } from "../../../render/cave/miner.ts";
import { legendSprites as art } from "../../../render/cave/scene.ts";
import type { GameLook } from "../../game-look.ts";
import { Tip } from "../../screens/help.tsx";
import { Parade } from "../../screens/parade.tsx";

export function CaveHelp({ look }: { look: GameLook }): VNode {
  return (
    <ul class="tips">
      <Tip look={look} art={art.$}>
        <b>Take every nugget.</b> You can go in all four directions, and never fall.
      </Tip>
      <Tip look={look} art={art["#"]}>
        <b>Mind what it holds up.</b> A rock with nothing under it falls. It cannot hurt you, but it can seal the way.
      </Tip>
      <Tip look={look} art={art["!"]}>
        <b>Dynamite clears the four cells around you.</b> Blow up any gold, and the cave is lost.
      </Tip>
      <Tip look={look} art={art["&"]}>
        <b>Pause to see the whole map.</b> Undo and Restart cost nothing.
      </Tip>
    </ul>
  );
}

export function CaveEnding({ look }: { look: GameLook }): VNode {
  return (
    <Parade look={look} art={[art.$, art.$, MINER.cheering, art.$, art.$]}>
      Out into the daylight, with every nugget.
    </Parade>
  );
}
