/** Our other games' files share most of their characters with Gold Runner's. */

const SOKOBAN_PLAYER_ROW = /^[ _-]*[#*][#$*.bB _-]*[@+pP][#$*.bB _-]*[#*](?:$|[ _;|\d-])/m;

/** Whether a line is made of Gold Runner's tiles or a cave's, and has one from each of these sets. */
function hasRowWith(text: string, ...sets: readonly string[]): boolean {
  const wanted = sets.map((set) => `(?=.*[${set}])`).join("");
  return new RegExp(`^${wanted}[.#@H\\-S$X&0! ]+$`, "m").test(text);
}

const elsewhere = (what: string, title: string, id: string): string =>
  `This file has ${what}, not Gold Runner levels; they belong in ${title} (under More games, or --game ${id}).`;

/** Says whose levels these are, if they are plainly another game's. */
export function whyAnotherGame(text: string): string | undefined {
  if (/^ground:?$/im.test(text) && /^objects:?$/im.test(text)) return elsewhere("pits", "Puzzle Pits", "pits");
  if (text.includes("<SokobanLevels")) return elsewhere("Sokoban boards in XML (.slc)", "Puzzle Pits", "pits");
  if (/^\[\w+\]\nContent=\d/m.test(text)) {
    return "This file has KGoldrunner's recorded solutions; its levels are in the files named game_*.txt.";
  }
  if (hasRowWith(text, "HS0", ".#@")) return undefined;
  if (hasRowWith(text, "&")) {
    return hasRowWith(text, "!") && !hasRowWith(text, "@") ? elsewhere("caves", "Cave-In", "cave") : undefined;
  }
  return SOKOBAN_PLAYER_ROW.test(text) ? elsewhere("Sokoban boards", "Puzzle Pits", "pits") : undefined;
}
