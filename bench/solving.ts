/** What the puzzle solvers' benchmarks share. */
import { report } from "./report.ts";

const MAX_MEGABYTES = 256;

/** Makes the solver's clock count processor time, so that a busy machine wins as many levels as an idle one. */
export function useProcessorClock(): void {
  const wallClock = performance.now.bind(performance);
  let [readAt, used] = [Number.NEGATIVE_INFINITY, 0];
  performance.now = () => {
    // Asking the system is slow, so it is asked once a millisecond.
    if (wallClock() - readAt < 1) return used;
    const { user, system } = process.cpuUsage();
    [readAt, used] = [wallClock(), (user + system) / 1000];
    return used;
  };
}

export function reportPeakMemory(): void {
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  report("Peak memory of the whole process", `${megabytes} MB`, `${MAX_MEGABYTES} MB`, megabytes <= MAX_MEGABYTES);
}
