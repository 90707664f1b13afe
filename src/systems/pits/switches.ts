import {
  Item,
  isAwaitingReply,
  isGhost,
  isLoose,
  PitsEvent,
  type PitsWorld,
  playerCell,
  SwitchState,
  Tile,
  Trigger,
} from "../../components/pits.ts";
import { Register } from "../../components/pits-program.ts";
import { isPlaying } from "../../engine/world.ts";
import { startProgram } from "./interpreter.ts";
import { reportAt } from "./objects.ts";
import { addToRegister, readRegister } from "./registers.ts";

export function hasWeight(world: PitsWorld, cell: number): boolean {
  return isLoose(world.components.Grid.object[cell]) || (cell === playerCell(world) && !isGhost(world));
}

/** Notes every switch whose weight has come or gone, before any runs: what programs then move counts next turn. */
export function weighSwitches(world: PitsWorld): void {
  const { Grid, Switches } = world.components;
  for (let cell = 0; cell < Grid.ground.length; cell++) {
    if (Grid.ground[cell] !== Tile.Switch) continue;
    const isDown = hasWeight(world, cell);
    if (isDown !== (Switches.state[cell] !== SwitchState.Up)) {
      Switches.due[cell] = isDown ? Trigger.Press : Trigger.Release;
    }
  }
}

function fire(world: PitsWorld, cell: number, trigger: number): void {
  const { state } = world.components.Switches;
  const wasSilent = state[cell] === SwitchState.SilentlyDown;
  if (trigger !== Trigger.Bump) state[cell] = trigger === Trigger.Press ? SwitchState.Down : SwitchState.Up;
  const isSilent = startProgram(world, cell, trigger === Trigger.Release ? "OFF" : "ON");
  if (trigger === Trigger.Release) {
    if (!isSilent && !wasSilent) reportAt(world, PitsEvent.SwitchReleased, cell);
  } else if (!isSilent) {
    reportAt(world, trigger === Trigger.Press ? PitsEvent.SwitchPressed : PitsEvent.SignRead, cell);
  } else if (trigger === Trigger.Press && state[cell] === SwitchState.Down) {
    state[cell] = SwitchState.SilentlyDown;
  }
}

/** Runs the programs that are due, in reading order, until one waits for a reply or ends the level. */
export function fireSwitches(world: PitsWorld): void {
  const { due } = world.components.Switches;
  for (let cell = 0; cell < due.length; cell++) {
    const trigger = due[cell];
    if (trigger === Trigger.None) continue;
    if (isAwaitingReply(world) || !isPlaying(world)) return;
    due[cell] = Trigger.None;
    fire(world, cell, trigger);
  }
}

/** Spends a key on the locked switch underfoot, which is then pressed at once. False if he cannot. */
export function unlock(world: PitsWorld, key: number): boolean {
  const { Grid, Switches } = world.components;
  const cell = playerCell(world);
  const fits = Grid.ground[cell] === Tile.RedLock + key - Item.RedKey;
  if (!fits || isGhost(world) || readRegister(world, Register.Items + key) === 0) return false;
  addToRegister(world, Register.Items + key, -1);
  Grid.ground[cell] = Tile.Switch;
  Switches.due[cell] = Trigger.Press;
  reportAt(world, PitsEvent.Unlocked, cell);
  return true;
}
