import type { Dice } from "../solver/dice.ts";
import type { Motif } from "./motifs.ts";

const EPITHETS = `Amber Ashen Beggar's Bishop's Brass Broken Cinder Cobweb Copper Crooked Dusty Echoing Ember Fool's
  Forgotten Gilded Glinting Granite Hermit's Hollow Iron Jackdaw's Lantern Lonely Magpie's Midnight Miser's Moonlit Mossy
  Old Pedlar's Quiet Raven's Rusty Salt Silent Sunken Tinker's Widow's Windy`.split(/\s+/);

const PLACES: Readonly<Record<Motif, string>> = {
  cellar: "Cellar Larder Pantry Burrow Cache",
  vault: "Vault Strongroom Coffer Treasury Mint",
  keep: "Keep Crypt Bastion Tomb Hoard",
  rope: "Crossing Span Rigging Gorge Traverse",
  corridor: "Passage Tunnel Gallery Arcade Cloister",
  drop: "Well Chute Chimney Leap Shaft",
  "false-floor": "Trapdoor Bluff Folly Ruse Landing",
  bridge: "Alley Causeway Lair Den Adit",
};

/** A name that hints at one of the level's motifs. */
export const titleFor = (motif: Motif, dice: Dice): string =>
  `${dice.pick(EPITHETS)} ${dice.pick(PLACES[motif].split(" "))}`;
