import type { VNode } from "preact";
import { legendSprites as art } from "../../../render/runner/legend.ts";
import type { GameLook } from "../../game-look.ts";
import { Tip } from "../../screens/help.tsx";
import { Parade } from "../../screens/parade.tsx";

export function RunnerHelp({ look, ruleSet }: { look: GameLook; ruleSet?: string }): VNode {
  // The 1983 rules are the classic ones with other guards.
  const isClassic = ruleSet === "classic" || ruleSet === "1983";
  return (
    <ul class="tips">
      <Tip look={look} art={art.$}>
        <b>Take all the gold.</b> {isClassic ? "Any" : "A"} hidden ladder then appears: climb to the top row.
      </Tip>
      <Tip look={look} art={art.H}>
        <b>You cannot jump.</b> Climb ladders, cross ropes, and press down to let go. Falls never hurt.
      </Tip>
      <Tip look={look} art={art["#"]}>
        <b>Dig the brick beside your feet.</b> Drop through a thin floor, or make a trap in a thick one.{" "}
        {isClassic
          ? `Under these ${ruleSet} rules it grows back in eight seconds, and you cannot climb out. You can dig from ladders and ropes.`
          : "It grows back in five seconds, so press up to climb out."}
      </Tip>
      <Tip look={look} art={art["0"]}>
        <b>A guard's touch costs a man.</b>{" "}
        {isClassic
          ? "But you can stand on any guard's head. Trap him and he drops any gold he has stolen."
          : "Trap him and you can walk over his head. He also drops any gold he has stolen."}
      </Tip>
      {ruleSet === "1983" && (
        <Tip look={look} art={art["-"]}>
          <b>These guards can be fooled.</b> They make for your row, not for you, so where you stand can park them, lure
          them or send them the wrong way. The more there are, the slower they go.
        </Tip>
      )}
      <Tip look={look} art={art["@"]}>
        <b>Stone cannot be dug.</b> And some bricks are false: you fall straight through.
      </Tip>
      <Tip look={look} art={art["&"]}>
        <b>Stuck? Try Practice.</b> Hold Rewind to go back, or ask for a hint.
      </Tip>
    </ul>
  );
}

const RULE_SET_NOTES: Readonly<Record<string, string>> = {
  standard: "Standard rules are the built-in levels': you can climb out of a hole, but not dig from a ladder or rope.",
  classic: "Classic rules let you dig from ladders and ropes, but never climb out of a hole.",
  1983: "1983 rules are for Lode Runner levels: classic rules with the original guards, who can be fooled.",
};

export const RuleSetNote = ({ name }: { name: string }): string => RULE_SET_NOTES[name];

export function RunnerEnding({ look }: { look: GameLook }): VNode {
  return (
    <Parade look={look} art={[..."$$&$$"].map((symbol) => art[symbol])}>
      Every level cleared, and every piece of gold is yours.
    </Parade>
  );
}
