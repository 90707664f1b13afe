import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { MadeLevel, Order } from "../../maker/order.ts";

export type Maker = (order: Order, onProgress: (share: number) => void) => Promise<MadeLevel>;

export interface Job {
  readonly made: Promise<MadeLevel>;
  /** From 0 to 1. */
  readonly progress: ReadonlySignal<number>;
}

const JOBS_KEPT = 4;

/** Where levels are ordered. An order that is placed ahead of time is found done, or under way, when it is placed again. */
export class Workshop {
  private readonly jobs = new Map<string, Job>();

  constructor(private readonly maker: Maker) {}

  order(order: Order): Job {
    const name = JSON.stringify(order);
    const known = this.jobs.get(name);
    if (known) return known;
    const progress = signal(0);
    const made = this.maker(order, (share) => {
      progress.value = share;
    });
    // One that failed is tried afresh.
    made.catch(() => this.jobs.delete(name));
    this.jobs.set(name, { made, progress });
    for (const oldest of [...this.jobs.keys()].slice(0, -JOBS_KEPT)) this.jobs.delete(oldest);
    return { made, progress };
  }
}
