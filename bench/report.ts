export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Prints a figure beside its target. */
export function report(what: string, figure: string, target: string, isMet: boolean): void {
  console.log(`  ${what.padEnd(42)} ${figure.padStart(10)}   ${isMet ? "meets " : "MISSES"} ${target}`);
}

/** Prints what stands behind the figure above. */
export function detail(text: string): void {
  console.log(`      ${text}`);
}
