import {
  ARROWS,
  GEM_COUNT,
  Item,
  isArrow,
  isAwaitingReply,
  isGemOn,
  isItem,
  isLoose,
  isPushable,
  isWalkable,
  PitsAction,
  type PitsWorld,
  playerCell,
  SwitchState,
  Tile,
} from "../../components/pits.ts";
import { Register } from "../../components/pits-program.ts";
import { Action } from "../../engine/game.ts";
import { canEnter, canPush } from "../../systems/pits/movement.ts";
import { readRegister } from "../../systems/pits/registers.ts";
import { hasWeight } from "../../systems/pits/switches.ts";
import { act } from "../../systems/pits/turn.ts";
import type { Puzzle } from "../best-first.ts";
import { wordsOf } from "../tree.ts";
import { onlyTalks, powersOf } from "./powers.ts";
import { Prospects } from "./prospects.ts";

/** Added to a direction: he switches the blue gem on first. */
const PULL = 16;

/** A step is a walk that changes nothing, then one deed. It packs the walk's length, the cell where it ends, and the deed. */
const stepOf = (length: number, cell: number, deed: number): number => (length << 18) | (cell << 5) | deed;
const cellOf = (step: number): number => (step >> 5) & 0x1fff;

function actionsOf(step: number): number[] {
  return step & PULL ? [PitsAction.UseItem + Item.BlueGem, step & (PULL - 1)] : [step & (PULL - 1)];
}

/** Which words of the state have a bearing on later turns, the player's place aside. */
function lastingWords(world: PitsWorld): number[] {
  const { Grid, Switches, Gems, Registers, Waiting, Reply } = world.components;
  const parts = world.programs.size > 0 ? [Grid, Gems, Registers, Switches, Waiting, Reply] : [Grid, Gems, Registers];
  return parts
    .flatMap((part) => Object.values(part))
    .flatMap(({ byteOffset, byteLength }) =>
      Array.from({ length: Math.ceil(byteLength / 4) }, (_, index) => byteOffset / 4 + index),
    );
}

/** Any pit, played by the real rules. Its steps leave out nothing that could matter, except answers to questions. */
export class PitsPuzzle implements Puzzle {
  readonly world: PitsWorld;
  /** Whether any position that was tried asked a question. */
  wasAsked = false;
  /** Whether positions count as the same if he can walk from one to the other. It is quicker, but loses short wins. */
  isRough = true;
  private readonly prospects: Prospects;
  /** A program that counts gems or takes them away can make it matter just when one is switched on. */
  private readonly mindsGems: boolean;
  private readonly distances: Int16Array;
  private readonly state: Int32Array;
  private readonly lasting: readonly number[];
  private readonly words: Int32Array;

  constructor(world: PitsWorld) {
    this.world = world;
    this.prospects = new Prospects(world, powersOf(world));
    this.mindsGems = [...world.programs.values()].some(({ statements }) =>
      /"register":[2-5]\b/.test(JSON.stringify(statements)),
    );
    this.distances = new Int16Array(world.components.Grid.ground.length);
    this.state = wordsOf(world);
    this.lasting = lastingWords(world);
    this.words = new Int32Array(this.lasting.length + 2);
  }

  steps(): number[] {
    const { world } = this;
    const { ground, object } = world.components.Grid;
    if (isAwaitingReply(world)) {
      this.wasAsked = true;
      return [stepOf(0, playerCell(world), PitsAction.Answer)];
    }
    const isStill = this.isStill();
    const steps = [stepOf(0, playerCell(world), Action.Wait)];
    const holds = (item: number): boolean => readRegister(world, Register.Items + item) > 0;
    const mayPull = holds(Item.BlueGem) && !isGemOn(world, Item.BlueGem);
    for (const cell of this.survey(isStill)) {
      const offer = (deed: number): number => steps.push(stepOf(this.distances[cell] - 1, cell, deed));
      let isAtEdge = false;
      for (let way = 1; way <= 4; way++) {
        const to = cell + world.steps[way];
        const canGo = canEnter(world, to) || canPush(world, to, way);
        if (!isStill || !this.isQuiet(to)) {
          isAtEdge = true;
          if (canGo || (object[to] === Tile.Sign && this.acts(to))) offer(way);
        }
        if (canGo && mayPull && isLoose(object[cell - world.steps[way]])) offer(PULL + way);
      }
      for (let gem = 0; gem < GEM_COUNT; gem++) {
        const isUseful = this.mindsGems || gem === Item.RedGem || (gem === Item.GreenGem && isAtEdge);
        if (isGemOn(world, gem) || (holds(gem) && isUseful)) offer(PitsAction.UseItem + gem);
      }
      if (ground[cell] >= Tile.RedLock && ground[cell] <= Tile.BlueLock) {
        offer(PitsAction.UseItem + Item.RedKey + ground[cell] - Tile.RedLock);
      }
    }
    return steps;
  }

  /** Using an item counts as a move here, so that a short win has no idle ones. */
  play(step: number): number {
    const { world } = this;
    const actions = actionsOf(step);
    world.components.Position.cell[world.player] = cellOf(step);
    for (const action of actions) act(world, action, "");
    // Each run of a program sets these afresh, so they should not tell positions apart.
    if (!isAwaitingReply(world)) world.components.Registers.value.fill(0, Register.X, Register.Y + 1);
    return (step >> 18) + actions.length;
  }

  /** Every action of some steps, walks included. */
  spell(steps: readonly number[]): number[] {
    const start = this.state.slice();
    const actions = steps.flatMap((step) => {
      const own = this.spellStep(step);
      this.play(step);
      return own;
    });
    this.state.set(start);
    return actions;
  }

  private spellStep(step: number): number[] {
    const { world, distances } = this;
    const actions = actionsOf(step);
    this.survey(this.isStill());
    for (let cell = cellOf(step), way = actions[0]; distances[cell] > 1; cell -= world.steps[way]) {
      // Keeping straight on where he can makes a walk easier to follow.
      const leadsHere = (from: number): boolean => distances[cell - world.steps[from]] === distances[cell] - 1;
      if (!leadsHere(way)) way = [Action.Left, Action.Right, Action.Up, Action.Down].find(leadsHere) as number;
      actions.unshift(way);
    }
    return actions;
  }

  identity(): Int32Array {
    const { world, words, state, lasting } = this;
    for (let index = 0; index < lasting.length; index++) words[index] = state[lasting[index]];
    words[lasting.length] =
      this.isRough && !isAwaitingReply(world) ? Math.min(...this.survey(this.isStill())) : playerCell(world);
    words[lasting.length + 1] = Number(world.startsSolved && world.components.Walker.pushes[world.player] > 0);
    return words;
  }

  estimate(): number {
    return this.prospects.pushesLeft();
  }

  /** A gem that is on opens so many positions that they would crowd out the rest. */
  stage(): number {
    const { world } = this;
    return this.isRough ? Number(isGemOn(world, Item.RedGem)) + 2 * Number(isGemOn(world, Item.GreenGem)) : 0;
  }

  /** A sign that only talks is not worth a bump. */
  private acts(cell: number): boolean {
    const program = this.world.programs.get(cell);
    return program !== undefined && !onlyTalks(program);
  }

  /** Whether he can walk about without anything else happening. */
  private isStill(): boolean {
    const { world } = this;
    const { Grid, Switches } = world.components;
    if (isGemOn(world, Item.RedGem) || isGemOn(world, Item.GreenGem) || isGemOn(world, Item.BlueGem)) return false;
    for (let cell = 0; cell < Grid.ground.length; cell++) {
      const ground = Grid.ground[cell];
      if (ground === Tile.Switch && hasWeight(world, cell) === (Switches.state[cell] === SwitchState.Up)) return false;
      if (!isArrow(ground) || !isPushable(Grid.object[cell])) continue;
      if (Grid.object[cell + world.steps[ARROWS.indexOf(ground)]] === Tile.Nothing) return false;
    }
    return this.isQuiet(playerCell(world));
  }

  private isQuiet(cell: number): boolean {
    const { ground, object } = this.world.components.Grid;
    const tile = ground[cell];
    return object[cell] === Tile.Nothing && isWalkable(tile) && tile !== Tile.Switch && !isItem(tile);
  }

  /** The cells that he can walk to while nothing happens. Their `distances` count from 1. */
  private survey(isStill: boolean): number[] {
    const { world, distances } = this;
    const cells = [playerCell(world)];
    distances.fill(0);
    distances[cells[0]] = 1;
    for (let index = 0; isStill && index < cells.length; index++) {
      for (let way = 1; way <= 4; way++) {
        const to = cells[index] + world.steps[way];
        if (distances[to] !== 0 || !this.isQuiet(to)) continue;
        distances[to] = distances[cells[index]] + 1;
        cells.push(to);
      }
    }
    return cells;
  }
}
