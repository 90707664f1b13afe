/** Takes a turn or a dig that was pressed a little early or late as it was meant. */
import { NOWHERE, RunnerAction, type RunnerWorld, Stance, TILE } from "../../../components/runner.ts";
import { Action, isDirection } from "../../../engine/game.ts";
import { canDig, LATE_DIG_DISTANCE } from "../../../systems/runner/digging.ts";
import { isSideways, isStill, towardsMiddle } from "../../../systems/runner/position.ts";
import type { Steering } from "../../steering.ts";
import { distanceToTurn, OPPOSITE, openingHere, pastMiddle } from "./openings.ts";

const FORGIVENESS = {
  /** A direction that was let go this recently still counts. It is less than a deliberate pause. */
  justLetGoTicks: 10,
  /** How long such a direction may carry him on to a turn. */
  carryTicks: 20,
  /** How far past a turn he is taken back to it. */
  lateDistance: TILE,
  /** A step into the air is passed over for a firm one this near. From the middle of a tile it never is. */
  ratherFirmDistance: TILE - 1,
  leavingDistance: TILE / 4,
  lateDigDistance: LATE_DIG_DISTANCE,
};

const isAcross = (a: number, b: number): boolean => isDirection(a) && isDirection(b) && isSideways(a) !== isSideways(b);

export class ForgivingSteering implements Steering<RunnerWorld> {
  private lastAsked: number = Action.Wait;
  /** The direction that he was last sent in, and how long ago. */
  private course: number = Action.Wait;
  private ticksOffCourse = 0;
  /** The way that he is being taken to the turn that is asked for. */
  private detour: number = Action.Wait;
  /** The tile that the detour leads out of. */
  private passing = NOWHERE;
  private lateDig: number = Action.Wait;
  /** Where he last turned. A diagonal does not turn again until he has left it. */
  private corner = NOWHERE;

  choose(world: RunnerWorld, asked: number, older: number, leaning: number): number {
    const isFresh = asked !== this.lastAsked;
    this.lastAsked = asked;
    if (isFresh) this.detour = Action.Wait;
    const action = this.actionFor(world, asked, older, leaning, isFresh);
    if (isAcross(action, this.course)) this.corner = world.components.Position.cell[world.runner];
    this.ticksOffCourse = isDirection(action) ? 0 : this.ticksOffCourse + 1;
    if (isDirection(action)) this.course = action;
    else if (this.ticksOffCourse > FORGIVENESS.justLetGoTicks) this.course = Action.Wait;
    return action;
  }

  private actionFor(world: RunnerWorld, asked: number, older: number, leaning: number, isFresh: boolean): number {
    const isFooted = world.components.Motion.stance[world.runner] === Stance.Footed;
    const digs = asked === RunnerAction.DigLeft || asked === RunnerAction.DigRight;
    if (digs && isFooted && isJustPastDig(world, asked)) this.lateDig = asked;
    if (this.lateDig !== Action.Wait && asked !== RunnerAction.GiveUp) return this.backToDig(world, isFooted);
    if (!isFooted) this.detour = Action.Wait;
    if (!isFooted || !isDirection(asked)) return asked;
    if (isAcross(asked, leaning)) return this.onDiagonal(world, asked, leaning, isFresh);
    return this.turn(world, asked, isAcross(asked, older) ? older : Action.Wait, isFresh);
  }

  /** A dig waits for the middle of a tile, so it can be given as soon as he is on his way back to it. */
  private backToDig(world: RunnerWorld, isFooted: boolean): number {
    const back = towardsMiddle(world, world.runner);
    if (isFooted && back !== Action.Wait && world.components.Motion.heading[world.runner] !== back) return back;
    const dig = this.lateDig;
    this.lateDig = Action.Wait;
    return dig;
  }

  private turn(world: RunnerWorld, asked: number, held: number, isFresh: boolean): number {
    const here = openingHere(world, asked);
    if (isFresh) {
      if (!isAcross(asked, this.course)) this.detour = here === "none" ? wayBackToLadder(world, asked) : Action.Wait;
      else if (here === "firm") this.detour = this.wayToNext(world, asked);
      else this.detour = this.wayToTurn(world, asked, here === "drop", held !== Action.Wait);
      this.passing = world.components.Position.cell[world.runner];
    }
    if (here === "firm" && world.components.Position.cell[world.runner] !== this.passing) this.detour = Action.Wait;
    if (this.detour !== Action.Wait) return this.detour;
    return here === "none" && held !== Action.Wait ? held : asked;
  }

  /** Of two turns side by side, one that he is already leaving is not the one that was meant. */
  private wayToNext(world: RunnerWorld, asked: number): number {
    const isLeaving = !isStill(world, world.runner) && pastMiddle(world, this.course) >= FORGIVENESS.leavingDistance;
    return isLeaving && distanceToTurn(world, this.course, asked, TILE) <= TILE ? this.course : Action.Wait;
  }

  /** On or back, whichever is nearer, or `Wait` if no turn is near enough. */
  private wayToTurn(world: RunnerWorld, asked: number, couldDrop: boolean, isStillHeld: boolean): number {
    const { carryTicks, lateDistance, ratherFirmDistance } = FORGIVENESS;
    const [on, back] = [this.course, OPPOSITE[this.course]];
    const reach = couldDrop && !isStillHeld ? ratherFirmDistance : (carryTicks * TILE) / world.tuning.runnerPace;
    const ahead = distanceToTurn(world, on, asked, reach);
    const behind = distanceToTurn(world, back, asked, couldDrop ? ratherFirmDistance : lateDistance);
    if (Math.min(ahead, behind) === Number.POSITIVE_INFINITY) return Action.Wait;
    return ahead <= behind ? on : back;
  }

  /** He keeps to whichever half he is following, and takes the other at each firm way that it comes to. */
  private onDiagonal(world: RunnerWorld, asked: number, leaning: number, isFresh: boolean): number {
    const isOnCourse = this.course === asked || this.course === leaning;
    const along = isOnCourse ? this.course : asked;
    const other = along === asked ? leaning : asked;
    const [onward, aside] = [openingHere(world, along), openingHere(world, other)];
    const { Position, Motion } = world.components;
    // A turn may begin with a slide into the next tile.
    if (Motion.heading[world.runner] !== along) this.corner = Position.cell[world.runner];
    const isAtCorner = Position.cell[world.runner] === this.corner;
    const isBetweenTiles = pastMiddle(world, along) < 0;
    if (isOnCourse && aside === "firm" && (!isAtCorner || (onward !== "firm" && !isBetweenTiles))) return other;
    if (onward === "firm" || isBetweenTiles) return along;
    if (aside === "firm") return other;
    // Neither is firm, so it is the thumb's main direction that can send him off an edge.
    return this.turn(world, asked, isSideways(leaning) ? leaning : Action.Wait, isFresh);
  }
}

/** For one who has stopped just past a ladder, however long ago. */
function wayBackToLadder(world: RunnerWorld, asked: number): number {
  const back = OPPOSITE[world.components.Motion.heading[world.runner]];
  const isNear =
    isSideways(back) &&
    !isSideways(asked) &&
    Number.isFinite(distanceToTurn(world, back, asked, FORGIVENESS.lateDistance));
  return isNear ? back : Action.Wait;
}

function isJustPastDig(world: RunnerWorld, dig: number): boolean {
  const past = pastMiddle(world, world.components.Motion.heading[world.runner]);
  const isNear = past > 0 && past <= FORGIVENESS.lateDigDistance && !isStill(world, world.runner);
  return isNear && canDig(world, dig === RunnerAction.DigLeft ? -1 : 1);
}
