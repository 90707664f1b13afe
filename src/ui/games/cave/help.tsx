import type { VNode } from "preact";
import { MINER } from "../../../render/cave/miner.ts";
import { legendSprites as art } from "../../../render/cave/scene.ts";
import type { AppGame } from "../../app-game.ts";
import { Parade, Tip } from "../../screens/help.tsx";

export function CaveHelp({ app }: { app: AppGame }): VNode {
  return (
    <ul class="tips">
      <Tip app={app} art={art.$}>
        <b>Take every nugget.</b> You can go in all four directions, and never fall.
      </Tip>
      <Tip app={app} art={art["#"]}>
        <b>Mind what it holds up.</b> A rock with nothing under it falls. It cannot hurt you, but it can seal the way.
      </Tip>
      <Tip app={app} art={art["!"]}>
        <b>Dynamite clears the four cells around you.</b> Blow up any gold, and the cave is lost.
      </Tip>
      <Tip app={app} art={art["&"]}>
        <b>Pause to see the whole map.</b> Undo and Restart cost nothing.
      </Tip>
    </ul>
  );
}

export function CaveEnding({ app }: { app: AppGame }): VNode {
  return (
    <Parade app={app} art={[art.$, art.$, MINER.cheering, art.$, art.$]}>
      Out into the daylight, with every nugget.
    </Parade>
  );
}
