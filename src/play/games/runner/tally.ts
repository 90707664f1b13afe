import type { RunnerWorld } from "../../../components/runner.ts";
import type { Start } from "../../../engine/game.ts";
import { Carry } from "../../../games/runner.ts";

/** Where the points of a won level came from. */
export function pointsOf(
  { components, tuning, gold }: RunnerWorld,
  { carry }: Start,
): Record<"gold" | "guards" | "bonus", number> {
  const [forGold, bonus] = [gold.length * tuning.goldPoints, tuning.levelPoints];
  return { gold: forGold, guards: components.Tally.score[0] - carry[Carry.Score] - forGold - bonus, bonus };
}
