/** What the game tells a player who has asked for a hint, or is in a lesson. */

import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RunnerLevel, RunnerWorld } from "../../../components/runner.ts";
import { Action } from "../../../engine/game.ts";
import { createPrompter, type Prompt } from "../../../play/games/runner/lessons.ts";
import type { Hint, HintStep } from "../../../play/hints.ts";
import { drawHint } from "../../../render/runner/draw-hint.ts";
import type { PlayProps } from "../../app-game.ts";
import { controlName } from "../../play/control-names.ts";

/** A command in braces stands for its control on the device in use. */
const WORDS: Record<Prompt, string> = {
  "take-gold": "Take all the gold. Run with {left} and {right}.",
  climb: "Hold {up} to climb.",
  "climb-down": "Hold {down} to climb down.",
  "cross-rope": "Run onto the rope, and you hang from it.",
  "let-go": "Over the gold, press {down} to let go.",
  "dig-down": "Dig beside your feet: {dig-left} or {dig-right}.",
  "drop-in": "Step into the hole. Falls never hurt.",
  "climb-out": "Press {up} before the brick grows back!",
  "let-him-come": "Don't touch the guard. Move, and let him come.",
  "watch-him": "Guards pick up gold. Take a step, and watch.",
  "he-has-gold": "He has your gold! Let him bring it.",
  "dig-left": "Make a hole in his way: press {dig-left}.",
  "dig-right": "Make a hole in his way: press {dig-right}.",
  "keep-back": "Stay this side of the hole, and wait.",
  trapped: "Trapped! The brick will bury him.",
  "cross-head": "Now run over his head!",
  "take-it-back": "He dropped it. Take it off his head!",
  leave: "A new ladder! Climb it to the top: {up}.",
};

type Props = PlayProps<RunnerLevel, RunnerWorld>;

function LessonPrompt({ app, session }: Props): VNode {
  const { attempt } = session;
  const prompt = useMemo(() => {
    const promptFor = createPrompter(attempt.run.level, attempt.run.index);
    return computed(() => {
      attempt.movements.value;
      return promptFor(attempt.world);
    });
  }, [attempt]);
  return <>{WORDS[prompt.value].replace(/\{(.*?)\}/g, (_, command) => controlName(app, command))}</>;
}

function HintGuide({ app, session, lens, hint }: Props & { hint: Hint }): VNode {
  useLayoutEffect(() => {
    lens.hint = (painter) => drawHint(painter, hint.steps);
    return () => {
      lens.hint = undefined;
    };
  }, [hint]);
  const nameOf = ({ action, seconds }: HintStep): string =>
    action === Action.Wait ? `wait ${Math.ceil(seconds)} s` : controlName(app, app.rules.game.actions[action]);
  const hasWaited = useMemo(
    () =>
      computed(() => {
        session.attempt.movements.value;
        return hint.dueAt > hint.from && session.attempt.timeline.position >= hint.dueAt;
      }),
    [hint],
  );
  const steps = hint.steps.slice(hasWaited.value ? 1 : 0);
  return (
    <>
      {hint.isTight ? "Only a tight route" : "Your move"}: {steps.map(nameOf).join(", ")}
    </>
  );
}

export function Guide(props: Props): VNode {
  const { hint } = props.session.attempt;
  return hint ? <HintGuide {...props} hint={hint} /> : <LessonPrompt {...props} />;
}
