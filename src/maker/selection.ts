/** Tries map after map, until one is proven fair, uses all its motifs, and is as hard as was asked. */
import type { Move } from "../engine/script.ts";
import { checkLevel } from "../formats/runner/checker.ts";
import { Dice } from "../solver/dice.ts";
import { mix } from "../solver/hash-table.ts";
import { compose, type Draft, makePlan } from "./compose.ts";
import { type Format, GRADES, type Grade } from "./grades.ts";
import type { Order } from "./order.ts";
import { effortOf, type Review, reviewRoute, usesPiece } from "./review.ts";
import { findRoute } from "./route.ts";

export interface Candidate extends Draft {
  readonly moves: readonly Move[];
  readonly review: Review;
  readonly effort: number;
  /** How far it is from what was ordered, in points of effort. 0 if it is just that. */
  readonly miss: number;
}

const TRIES_PER_PLAN = 40;
/** After this many states in all, the nearest miss will do. It too has a route, and needs a dig if its grade does. */
const PATIENCE_STATES = 140_000;
/** In points of effort: how bad a miss it is that the route has no use for a motif. */
const IDLE_PIECE = 3;

export function nextDraft(grade: Grade, format: Format, dice: Dice): Draft {
  for (;;) {
    const plan = makePlan(grade, format, dice);
    for (let tries = 0; tries < TRIES_PER_PLAN; tries++) {
      const draft = compose(plan, dice);
      if (draft && checkLevel(draft.level).length === 0) return draft;
    }
  }
}

function judge(draft: Draft, moves: readonly Move[], states: number, { effort: [least, most] }: Grade): Candidate {
  const review = reviewRoute(draft.level, moves);
  const effort = effortOf(review, states);
  const idle = draft.pieces.filter((piece) => !usesPiece(review, piece));
  return {
    ...draft,
    moves,
    review,
    effort,
    miss: Math.max(0, least - effort, effort - most) + IDLE_PIECE * idle.length,
  };
}

export function selectLevel({ seed, difficulty, isNarrow }: Order, onProgress?: (share: number) => void): Candidate {
  const grade = GRADES[difficulty];
  const dice = new Dice(mix(mix(0, seed), difficulty));
  let best: Candidate | undefined;
  let spent = 0;
  let share = 0;
  // Nobody knows which map will be kept, so the share only ever closes in on 1.
  const report = (states: number): void => {
    share = Math.max(share, (spent + states) / (spent + states + grade.states / 2));
    onProgress?.(share);
  };
  while (!best || (best.miss > 0 && spent < PATIENCE_STATES)) {
    const draft = nextDraft(grade, isNarrow ? grade.narrow : grade.wide, dice);
    const { moves, states } = findRoute(draft, grade.states, report);
    report(states);
    spent += states;
    const candidate = moves && judge(draft, moves, states, grade);
    if (candidate && (!best || candidate.miss < best.miss)) best = candidate;
  }
  onProgress?.(1);
  return best;
}
