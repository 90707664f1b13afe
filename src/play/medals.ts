/** Medals are not stored. They follow from a level's best run, so bests from before there were medals have them too. */
import type { Holdings } from "../library/library.ts";
import type { KnownLevel } from "../library/pack.ts";
import { betters, isUnderPar } from "./figures.ts";

export const MEDALS = ["unaided", "par", "coach"] as const;
export type Medal = (typeof MEDALS)[number];

/** The medals that a level offers. Only one with a par has any. */
export const medalsOn = ({ coach }: Holdings, { key }: KnownLevel): readonly Medal[] =>
  coach.parFor(key) === undefined ? [] : MEDALS;

/** The medals that an unassisted run of some length earns. */
export function medalsFor(holdings: Holdings, place: KnownLevel, length: number | undefined): Medal[] {
  if (length === undefined) return [];
  const { game } = holdings.shelf.levels;
  const isEarned: Record<Medal, boolean> = {
    unaided: true,
    par: isUnderPar(game, length, holdings.coach.parFor(place.key)),
    coach: betters(game, length, holdings.coach.lengthFor(place) ?? 0),
  };
  return medalsOn(holdings, place).filter((medal) => isEarned[medal]);
}

export const medalsWon = (holdings: Holdings, place: KnownLevel): Medal[] =>
  medalsFor(holdings, place, place.level && holdings.replays.bestOf(place.level)?.win?.length);

export function countMedals(holdings: Holdings, places: readonly KnownLevel[]): { won: number; of: number } {
  const sum = (medalsOf: typeof medalsOn): number =>
    places.reduce((total, place) => total + medalsOf(holdings, place).length, 0);
  return { won: sum(medalsWon), of: sum(medalsOn) };
}
