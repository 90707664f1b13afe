import { verifyWin } from "../engine/replay.ts";
import type { Move } from "../engine/script.ts";
import { isPlaying } from "../engine/world.ts";
import { identityOf } from "../library/game-levels.ts";
import type { Holdings } from "../library/library.ts";
import type { AttemptView } from "./attempt.ts";
import type { Session } from "./session.ts";

export const canHint = ({ canRewind, world }: AttemptView): boolean => canRewind && isPlaying(world);

/** There is no way on from a lost level, so it is restarted first. Rewind takes that back. */
export function readyForHint(session: Session): boolean {
  const { canRewind, won, world } = session.attempt;
  if (canRewind && !won && !isPlaying(world)) session.send({ type: "tap", control: "restart" });
  return canHint(session.attempt);
}

/** At the very start of a built-in level there is no need to search. */
export function knownWay(
  { rules, run, start, timeline }: AttemptView,
  { shelf }: Holdings,
): readonly Move[] | undefined {
  if (timeline.position > 0) return undefined;
  const key = identityOf(rules, run.level);
  const recorded = shelf.builtIn.places.find((place) => place.key === key)?.recordedWin;
  return recorded && verifyWin(rules.game, run.level, { seed: start.seed, moves: recorded.moves })?.moves;
}
