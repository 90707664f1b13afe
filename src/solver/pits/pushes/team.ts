import type { Budget } from "../../budget.ts";
import { Agenda } from "./agenda.ts";
import { type Board, type Position, Square } from "./board.ts";
import { Course } from "./distances.ts";
import { Plan } from "./plan.ts";
import { Search, type Setup } from "./search.ts";
import { actionsOf, pushesOf } from "./spell.ts";
import { EFFORT, PLANNING, USUAL, VARIED } from "./styles.ts";
import { tidy } from "./tidy.ts";
import { Trail } from "./trail.ts";
import { Traps } from "./traps.ts";
import { Way, Yard } from "./yard.ts";

type Outcome = Position[] | "exhausted";
/** Yields the number of plates still bare after each position that it expands. */
type Task<Result> = Generator<number, Result>;

const allocate = () => [0, 1, 2].map(() => ({ trail: new Trail(), agenda: new Agenda() }));

type Memory = ReturnType<typeof allocate>;

/** One serves every board, or a pack's worth could pile up waiting for the collector. */
let kept: Memory | undefined;

/** The plates covered, with the player in each area that he could finish in. */
function winsOf(yard: Yard): Position[] {
  const { floor, plates } = yard.board;
  yard.setOut(plates);
  yard.enter(plates, floor.find((cell) => yard.squares[cell] === Square.Free) as number);
  return Array.from({ length: yard.countAreas() }, (_, index) => ({
    barrels: plates,
    player: yard.area.indexOf(index + 1),
  }));
}

/** Runs a search until it has an outcome, or is out of memory or its allowance. */
function* run(setup: Setup, allowance = Number.POSITIVE_INFINITY): Task<Outcome | undefined> {
  const { yard, course, trail, agenda } = setup;
  const { board } = yard;
  const end = yard.work + allowance;
  const search = new Search(setup);
  for (const root of course.way === Way.Push ? [board] : winsOf(yard)) search.begin(root);
  while (!search.found) {
    yield course.way === Way.Push ? search.left : board.plates.length;
    if (yard.work > end || !trail.hasRoom() || !agenda.hasRoom()) return undefined;
    if (!search.advance()) return "exhausted";
  }
  return search.found;
}

/**
 * Three searches share the time. One pushes from the start and one pulls from the win, and they succeed when they meet.
 * The third makes plans and follows them, starting afresh each time with a larger allowance.
 */
function search(board: Board, memory: Memory, budget: Budget): Outcome | undefined {
  const [ahead, behind, scouting] = memory.map((own) => ({ ...own, yard: new Yard(board) }));
  // Work done here is for whichever search is running, and is charged to it.
  const [common, spare] = [new Yard(board), new Yard(board)];
  const pushing = new Course(common, Way.Push);
  const pulling = new Course(common, Way.Pull);
  const traps = new Traps(common, pushing);
  const forward = { course: pushing, towards: behind.trail, traps };
  behind.trail.clear(0);

  function* persist(setup: Omit<Setup, "style">): Task<Outcome> {
    for (let round = 0; ; round++) {
      const style = round === 0 ? USUAL : { ...VARIED[round % VARIED.length], boredom: USUAL.boredom + round };
      const outcome = yield* run({ ...setup, style });
      if (outcome) return outcome;
    }
  }

  function* scout(): Task<Outcome> {
    let plan: Plan | undefined;
    for (let round = 0; ; round++) {
      const allowance = EFFORT.firstAllowance * EFFORT.growth ** round;
      const passed = yield* run(
        { ...scouting, course: pulling, style: { ...PLANNING, seed: round } },
        plan ? allowance / 2 : allowance * 2,
      );
      if (passed === "exhausted") return passed;
      if (passed) plan = new Plan(spare, pushing, passed);
      const style = VARIED[round % VARIED.length];
      const outcome = plan && (yield* run({ ...scouting, ...forward, plan, style }, allowance));
      if (outcome) return outcome;
    }
  }

  const members = [
    { yard: ahead.yard, share: EFFORT.forward, task: persist({ ...ahead, ...forward }) },
    {
      yard: behind.yard,
      share: EFFORT.backward,
      task: persist({ ...behind, course: pulling, towards: ahead.trail }),
    },
    { yard: scouting.yard, share: EFFORT.scout, task: scout() },
  ];
  while (!budget.isSpent) {
    const { yard, task } = members.reduce((a, b) => (b.yard.work / b.share < a.yard.work / a.share ? b : a));
    common.work = 0;
    const { done, value } = task.next();
    yard.work += common.work;
    if (done) {
      // If he must push first, the search from the win has no start to meet, so its running out proves nothing.
      if (value !== "exhausted" || yard !== behind.yard || !board.mustPush) return value;
      yard.work = Number.POSITIVE_INFINITY;
      continue;
    }
    budget.count(value);
    budget.charge(0);
  }
  return undefined;
}

/** The actions that win a board. It is "exhausted" if there are none, and undefined if the budget ran out first. */
export function searchPushes(board: Board, budget: Budget): number[] | "exhausted" | undefined {
  kept ??= allocate();
  const outcome = search(board, kept, budget);
  if (!Array.isArray(outcome)) return outcome;
  budget.allow(EFFORT.tidyingStates);
  return actionsOf(board, tidy(board, pushesOf(board, outcome), kept[0].trail, budget));
}
