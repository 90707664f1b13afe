/** An arcade game of made levels. A level's place is its seed, and the next level has the next seed. */
import type { Level } from "../../engine/game.ts";
import { type GameLevels, identityOf, levelFromText } from "../../library/game-levels.ts";
import { ENDLESS } from "../../library/pack.ts";
import type { Difficulty, MadeLevel, Order } from "../../maker/order.ts";
import type { Choice } from "../lobby.ts";
import type { Run } from "../run.ts";
import type { Supply } from "../supply.ts";
import type { Workshop } from "./workshop.ts";

/** For the first levels. All later ones are of the hardest kind. */
const CLIMB: readonly Difficulty[] = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5];

export const endlessOrder = (seed: number, index: number): Order => ({
  seed: seed >>> 0,
  difficulty: CLIMB[Math.min(index, CLIMB.length - 1)],
});

export const orderAfter = ({ place, index }: Run): Order => endlessOrder(Number(place) + 1, index + 1);

export function endlessChoice(levels: GameLevels, { seed, text }: MadeLevel): Choice {
  const level = levelFromText(levels, text) as Level;
  const place = { id: `${seed}`, rank: 0, key: identityOf(levels, level), level };
  return { mode: "arcade", pack: { id: ENDLESS, name: "Endless", places: [place] }, index: 0 };
}

export const endlessSupply = (levels: GameLevels, workshop: Workshop): Supply => ({
  async levelAfter(run) {
    const { seed, text } = await workshop.order(orderAfter(run)).made;
    return { place: `${seed}`, level: levelFromText(levels, text) as Level };
  },
});
