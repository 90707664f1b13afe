/** Hangs a cave's roof over a finished map, clear of anywhere that the runner can go. */
import { cellAt } from "../components/runner.ts";
import { runsOf } from "./floors.ts";
import type { Site } from "./site.ts";

/** The rows left clear over whatever is built. */
const HEADROOM = 2;
/** Less rock than this would look like crumbs. */
const LEAST_DEPTH = 3;

export function hangRoof(site: Site, tile: number): void {
  const { width } = site.size;
  const columns = Array.from({ length: width }, (_, x) => x);
  const skyline = columns.map((x) => {
    let y = 0;
    while (site.isVacant(cellAt(x, y))) y++;
    return y - HEADROOM;
  });
  // It keeps a column away from the end of a floor, and then slopes down a row for each column.
  const depthAt = (x: number): number =>
    Math.min(...columns.map((other) => Math.max(0, skyline[other]) + Math.max(0, Math.abs(other - x) - 1)));
  const depths = columns.map((x) => (site.isMirrored ? Math.min(depthAt(x), depthAt(width - 1 - x)) : depthAt(x)));
  for (const run of runsOf(columns.filter((x) => depths[x] > 0))) {
    if (run.every((x) => depths[x] < LEAST_DEPTH)) continue;
    for (const x of run) for (let y = 0; y < depths[x]; y++) site.build(cellAt(x, y), tile);
  }
}
