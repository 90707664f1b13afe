/** Where the cells of a long grid lie, so that only those in view need exist. */

export const HEADING_HEIGHT = 40;

export interface Row {
  /** The index of its first cell, and of the one after its last. */
  readonly first: number;
  end: number;
  readonly top: number;
  /** Stands above the row. */
  readonly heading?: string;
}

/** Fills rows from the left. A new heading starts a new row. */
export function layRows(
  count: number,
  columns: number,
  rowHeight: number,
  headingOf?: (index: number) => string,
): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < count; index++) {
    const last = rows.at(-1);
    const name = headingOf?.(index);
    const heading = last && name === headingOf?.(index - 1) ? undefined : name;
    if (last && !heading && index - last.first < columns) last.end++;
    else {
      const top = (last ? last.top + rowHeight : 0) + (heading ? HEADING_HEIGHT : 0);
      rows.push({ first: index, end: index + 1, top, heading });
    }
  }
  return rows;
}

const ROW_STEPS: Record<string, number> = { up: -1, down: 1, PageUp: -4, PageDown: 4 };

/** The cell that a menu command or a paging key leads to from `index`. Undefined if it leads off the grid. */
export function cellAfter(rows: readonly Row[], index: number, key: string): number | undefined {
  const count = rows.at(-1)?.end ?? 0;
  let next = { left: index - 1, right: index + 1, Home: 0, End: count - 1 }[key];
  if (ROW_STEPS[key]) {
    const from = rows.findIndex(({ end }) => index < end);
    const to = rows[Math.max(0, Math.min(rows.length - 1, from + ROW_STEPS[key]))];
    next = Math.min(to.first + index - rows[from].first, to.end - 1);
  }
  return next !== undefined && next !== index && next >= 0 && next < count ? next : undefined;
}
