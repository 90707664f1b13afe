/** A gamepad has too few buttons for seven items, so one button chooses among them and another uses the choice. */
import { signal } from "@preact/signals";
import { ITEM_NAMES, type PitsWorld } from "../../../components/pits.ts";
import { activeItemsOf, inventoryOf } from "../../../systems/pits/readers.ts";
import type { PitsProps } from "./look.ts";

const wanted = signal(0);

/** Those that he carries, and gems that are still at work. */
export function itemsAtHand(world: PitsWorld): number[] {
  const active = activeItemsOf(world);
  return inventoryOf(world).flatMap((count, item) => (count > 0 || active[item] ? item : []));
}

export function chosenItem(world: PitsWorld): number | undefined {
  const items = itemsAtHand(world);
  return items.find((item) => item >= wanted.value) ?? items[0];
}

/** Takes the commands that belong to the choice. */
export function steerChoice({ session, tap }: PitsProps, command: string): boolean {
  if (command !== "next-item" && command !== "use-item") return false;
  const item = chosenItem(session.attempt.world);
  if (item === undefined) return true;
  if (command === "next-item") wanted.value = item + 1;
  else tap(ITEM_NAMES[item]);
  return true;
}
