import type { VNode } from "preact";
import { legendSprites as art } from "../../../render/runner/legend.ts";
import type { AppGame } from "../../app-game.ts";
import { Parade, Tip } from "../../screens/help.tsx";

export function RunnerHelp({ app }: { app: AppGame }): VNode {
  return (
    <ul class="tips">
      <Tip app={app} art={art.$}>
        <b>Take all the gold.</b> A hidden ladder then appears: climb to the top row.
      </Tip>
      <Tip app={app} art={art.H}>
        <b>You cannot jump.</b> Climb ladders, cross ropes, and press down to let go. Falls never hurt.
      </Tip>
      <Tip app={app} art={art["#"]}>
        <b>Dig the brick beside your feet.</b> Drop through a thin floor, or make a trap in a thick one. It grows back
        in five seconds, so press up to climb out.
      </Tip>
      <Tip app={app} art={art["0"]}>
        <b>A guard's touch costs a man.</b> Trap him and you can walk over his head. He also drops any gold he has
        stolen.
      </Tip>
      <Tip app={app} art={art["@"]}>
        <b>Stone cannot be dug.</b> And some bricks are false: you fall straight through.
      </Tip>
      <Tip app={app} art={art["&"]}>
        <b>Stuck? Try Practice.</b> Hold Rewind to go back, or ask Show me for the way.
      </Tip>
    </ul>
  );
}

export function RunnerEnding({ app }: { app: AppGame }): VNode {
  return (
    <Parade app={app} art={[..."$$&$$"].map((symbol) => art[symbol])}>
      Every level cleared, and every piece of gold is yours.
    </Parade>
  );
}
