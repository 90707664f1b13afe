import {
  ARROWS,
  countsAsPlate,
  Item,
  isArrow,
  isBarrel,
  isFixed,
  isGemOn,
  isItem,
  isLoose,
  type PitsWorld,
  playerCell,
  Tile,
} from "../../components/pits.ts";
import { Register } from "../../components/pits-program.ts";
import { May, type Powers } from "./powers.ts";

const NEVER = Number.POSITIVE_INFINITY;

/** A bit for each gem that he has or could pick up. The yellow one moves nothing, so it is left out. */
export function gemsInPlay(world: PitsWorld): number {
  const { Grid, Registers } = world.components;
  let gems = 0;
  for (let gem = 0; gem < Item.YellowGem; gem++) {
    const isHeld = Registers.value[Register.Items + gem] > 0 || isGemOn(world, gem);
    if (isHeld || Grid.ground.includes(Tile.RedGem + gem)) gems |= 1 << gem;
  }
  return gems;
}

/**
 * Judges positions by kinder rules than the game's: whatever could once be moved is out of the way for good, gems never
 * run out, one box bridges all water, and a cell that a program can change is whatever suits. What cannot be won by
 * these rules cannot be won.
 */
export class Prospects {
  private readonly world: PitsWorld;
  private readonly powers: Powers;
  /** Cells that hold something which will never move. */
  private readonly blocked: Uint8Array;
  /** Cells that he may come to stand on. */
  private readonly reached: Uint8Array;
  /** For each cell and direction, how many barrels the plan sends that way. */
  private readonly flow: Int16Array;
  private readonly claimed: Uint8Array;
  private readonly cameBy: Int8Array;
  private readonly queue: Int16Array;
  private gems = 0;
  private hasBox = false;

  constructor(world: PitsWorld, powers: Powers) {
    const { length } = powers.cells;
    this.world = world;
    this.powers = powers;
    this.blocked = new Uint8Array(length);
    this.reached = new Uint8Array(length);
    this.flow = new Int16Array(length * 5);
    this.claimed = new Uint8Array(length);
    this.cameBy = new Int8Array(length);
    this.queue = new Int16Array(length);
  }

  /** About how many squares the barrels have yet to travel. Infinity means that there is no win. */
  pushesLeft(): number {
    const { ground, object } = this.world.components.Grid;
    const { cells, canWin } = this.powers;
    this.takeStock();
    this.thaw();
    let pushes = 0;
    for (let cell = 0; cell < ground.length && pushes < NEVER; cell++) {
      if (countsAsPlate(this.world, cell) && !cells[cell] && !isBarrel(object[cell])) pushes += this.supply(cell);
    }
    return canWin && pushes === NEVER ? ground.length : pushes;
  }

  private takeStock(): void {
    const { world, blocked, claimed } = this;
    const { ground, object } = world.components.Grid;
    const { cells } = this.powers;
    this.gems = this.powers.gems | gemsInPlay(world);
    this.hasBox = false;
    for (let cell = 0; cell < ground.length; cell++) {
      if (object[cell] === Tile.Box || cells[cell] & May.PutBox) this.hasBox = true;
      blocked[cell] = cells[cell] ? 0 : object[cell];
      claimed[cell] = countsAsPlate(world, cell) && !cells[cell] ? 1 : 0;
    }
    this.flow.fill(0);
  }

  private has(gem: number): boolean {
    return (this.gems & (1 << gem)) !== 0;
  }

  private canStand(cell: number): boolean {
    const ground = this.world.components.Grid.ground[cell];
    if (this.powers.cells[cell]) return true;
    return !this.blocked[cell] && ground !== Tile.Nothing && (ground !== Tile.Water || this.hasBox);
  }

  /** Whether something on a cell could be pushed, carried or pulled one square. */
  private canMove(cell: number, direction: number): boolean {
    const { reached } = this;
    const step = this.world.steps[direction];
    const ground = this.world.components.Grid.ground[cell];
    if (this.blocked[cell + step]) return false;
    if (this.powers.cells[cell]) return true;
    if (ground === Tile.Nothing) return false;
    if (this.has(Item.BlueGem) && reached[cell + step] && this.canStandAfterPull(cell + 2 * step)) return true;
    if (ground === Tile.Water && (!this.hasBox || this.blocked[cell])) return false;
    if (reached[cell - step] || ground === ARROWS[direction]) return true;
    // A gem or key leaves plain floor, on which an arrow can be laid.
    return this.has(Item.RedGem) && (ground === Tile.Floor || isArrow(ground) || isItem(ground));
  }

  /** The step that pulls may also push, so only a wall is sure to stop it. */
  private canStandAfterPull(cell: number): boolean {
    return this.powers.cells[cell] > 0 || !isFixed(this.blocked[cell]);
  }

  /** Spreads out from the player, and unblocks whatever can move, until neither finds more. */
  private thaw(): void {
    const { world, blocked, reached, queue } = this;
    const goesAnywhere = this.powers.canTeleport || this.has(Item.GreenGem);
    let [head, tail] = [0, 0];
    const reach = (cell: number): void => {
      if (reached[cell] || !this.canStand(cell)) return;
      reached[cell] = 1;
      queue[tail++] = cell;
    };
    reached.fill(0);
    queue[tail++] = playerCell(world);
    reached[queue[0]] = 1;
    if (goesAnywhere) for (let cell = 0; cell < blocked.length; cell++) reach(cell);
    for (let isChanging = true; isChanging; ) {
      isChanging = false;
      for (; head < tail; head++) for (let way = 1; way <= 4; way++) reach(queue[head] + world.steps[way]);
      for (let cell = 0; cell < blocked.length; cell++) {
        for (let way = 1; way <= 4 && isLoose(blocked[cell]); way++) {
          if (!this.canMove(cell, way)) continue;
          blocked[cell] = 0;
          reach(cell);
          isChanging = true;
        }
      }
    }
  }

  /** Finds a barrel for a plate, rerouting those of other plates if need be, and gives the pushes that this adds. */
  private supply(plate: number): number {
    const { world, blocked, flow, claimed, cameBy, queue } = this;
    const { object } = world.components.Grid;
    if (blocked[plate]) return NEVER;
    cameBy.fill(0);
    cameBy[plate] = 1;
    queue[0] = plate;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head];
      if (this.powers.cells[cell] & May.PutBarrel || (isBarrel(object[cell]) && !claimed[cell])) {
        claimed[cell] = 1;
        return this.send(cell, plate);
      }
      for (let way = 1; way <= 4; way++) {
        const from = cell - world.steps[way];
        if (cameBy[from] !== 0 || blocked[from]) continue;
        if (flow[cell * 5 + opposite(way)] > 0) cameBy[from] = -way;
        else if (this.canMove(from, way)) cameBy[from] = way;
        else continue;
        queue[tail++] = from;
      }
    }
    return NEVER;
  }

  /** Follows `cameBy`, in which a negative direction undoes a push that was planned the other way. */
  private send(barrel: number, plate: number): number {
    let pushes = 0;
    for (let cell = barrel; cell !== plate; ) {
      const way = this.cameBy[cell];
      const next = cell + this.world.steps[Math.abs(way)];
      if (way > 0) this.flow[cell * 5 + way]++;
      else this.flow[next * 5 + opposite(-way)]--;
      pushes += Math.sign(way);
      cell = next;
    }
    return pushes;
  }
}

const opposite = (direction: number): number => ((direction - 1) ^ 1) + 1;
