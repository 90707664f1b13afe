/**
 * Undoes run-length coding, as in `3#` or `2(u3(lr))`. Undefined as soon as the result is sure to be over `maxLength`,
 * so a few characters can never ask for much work. A bracket with no partner is left for the caller to refuse.
 */
export function expandRuns(text: string, maxLength: number): string | undefined {
  const open: { before: string; count: number }[] = [];
  let expanded = "";
  /** The length of what came before the open groups. */
  let held = 0;
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D|$)/g)) {
    let [piece, count] = [symbol, Math.min(maxLength + 1, Number(digits || 1))];
    if (symbol === "(") {
      open.push({ before: expanded, count });
      held += expanded.length;
      expanded = "";
      continue;
    }
    const group = symbol === ")" ? open.pop() : undefined;
    if (group) {
      [piece, count, expanded] = [expanded, group.count, group.before];
      held -= expanded.length;
    }
    if (held + expanded.length + piece.length * count > maxLength) return undefined;
    expanded += piece.repeat(count);
  }
  return [...open.map(({ before }) => before), expanded].join("(");
}
