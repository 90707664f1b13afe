import type { VNode } from "preact";
import type { Holdings } from "../../library/library.ts";
import type { KnownLevel } from "../../library/pack.ts";
import { type Medal, medalsOn, medalsWon } from "../../play/medals.ts";
import { frames, type Sprite } from "../../render/scene.ts";
import { Icon } from "../kit/icon.tsx";
import "./medals.css";

const [SHIELD, WATCH, STAR] = frames(`
  #########  ...###...  ....#....
  #########  ....#....  ....#....
  #######.#  ..#####..  ...###...
  ######.##  .###.###.  #########
  ##.##.###  ####.####  .#######.
  ###..####  ####..###  ..#####..
  .#######.  #########  ..#####..
  ..#####..  .#######.  .###.###.
  ....#....  ..#####..  .#.....#.
`);

const LOOKS: Record<Medal, { art: Sprite; label: string; forMoves?: string }> = {
  unaided: { art: SHIELD, label: "Unaided" },
  par: { art: WATCH, label: "Under par", forMoves: "Within par" },
  coach: { art: STAR, label: "Beat the coach", forMoves: "Match the coach" },
};

interface MedalsProps {
  holdings: Holdings;
  place: KnownLevel;
  /** With their names, for a dialog. */
  large?: boolean;
  /** Those that were already won before, so that the others can be celebrated. */
  known?: readonly Medal[];
}

/** A level's medals, lit if they are won. */
export function Medals({ holdings, place, large, known }: MedalsProps): VNode | null {
  const [offered, won] = [medalsOn(holdings, place), medalsWon(holdings, place)];
  if (offered.length === 0) return null;
  const countsMoves = holdings.shelf.levels.game.ticksPerSecond === 0;
  const nameOf = (medal: Medal): string => (countsMoves && LOOKS[medal].forMoves) || LOOKS[medal].label;
  const label = `Medals: ${won.map(nameOf).join(", ") || "none"}`;
  return (
    <span class={large ? "medals large" : "medals"} role="img" aria-label={label}>
      {offered.map((medal) => (
        <span
          key={medal}
          class={won.includes(medal) ? (known?.includes(medal) === false ? "won new" : "won") : undefined}
        >
          <Icon art={LOOKS[medal].art} />
          {large && nameOf(medal)}
        </span>
      ))}
    </span>
  );
}
