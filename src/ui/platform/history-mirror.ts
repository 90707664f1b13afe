/**
 * Keeps the browser's history in step with a trail of paths. Each entry stores the trail that leads to it, so the way
 * back is known after a reload too, and without the Navigation API.
 */
export type Trail = readonly string[];

interface TrailOwner {
  /** The entries that there should be, up to the current one. */
  wanted(): Trail;
  /** The player went to another entry: by Back, by Forward or by typing an address. */
  onTravel(to: Trail, from: Trail): void;
}

const addressedPath = (): string => location.hash.slice(1);

function storedTrail(): Trail | undefined {
  const trail: unknown = history.state?.trail;
  return Array.isArray(trail) && trail.length > 0 ? trail : undefined;
}

function write(method: "pushState" | "replaceState", trail: Trail): void {
  const path = trail.at(-1);
  history[method]({ trail }, "", path ? `#${path}` : location.pathname + location.search);
}

/** Nothing is known of what lies behind an entry that we did not make. */
function startTrail(): Trail {
  const trail = [addressedPath()];
  write("replaceState", trail);
  return trail;
}

export class HistoryMirror {
  /** The entries that there are, up to the current one. */
  trail: Trail = storedTrail() ?? startTrail();
  /** The trail's length once our own step back arrives. Until then, a write would land on the wrong entry. */
  private unwindingTo: number | undefined;

  constructor(private readonly owner: TrailOwner) {
    addEventListener("popstate", () => this.arrive());
  }

  /** Waits for the render under way, so that one dialog giving way to another costs no step. */
  syncSoon(): void {
    queueMicrotask(() => this.sync());
  }

  private sync(): void {
    if (this.unwindingTo !== undefined) return;
    const wanted = this.owner.wanted();
    const firstWrong = this.trail.findIndex((path, index) => path !== wanted[index]);
    if (firstWrong >= 0) {
      const kept = Math.min(firstWrong + 1, wanted.length);
      const steps = this.trail.length - kept;
      // Browsers forget their oldest entries, and never answer a step back to one.
      if (steps > 0 && steps < history.length) {
        this.unwindingTo = kept;
        history.go(-steps);
        return;
      }
      this.record("replaceState", wanted.slice(0, kept));
    }
    while (this.trail.length < wanted.length) this.record("pushState", wanted.slice(0, this.trail.length + 1));
  }

  private record(method: "pushState" | "replaceState", trail: Trail): void {
    write(method, trail);
    this.trail = trail;
  }

  private arrive(): void {
    const [from, stored] = [this.trail, storedTrail()];
    const isOurStep = stored !== undefined && stored.length === this.unwindingTo;
    this.unwindingTo = undefined;
    this.trail = stored ?? startTrail();
    if (isOurStep) {
      this.sync();
      return;
    }
    this.owner.onTravel(this.trail, from);
    // Whatever Back has closed is given time to go, or its entry would be made again.
    setTimeout(() => this.sync());
  }
}
