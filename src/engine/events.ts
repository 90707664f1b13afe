/** Room for a crowd of 32 to report several things each. */
const CAPACITY = 128;

/** One tick's events as parallel columns, so that reporting allocates nothing. */
export interface EventLog {
  count: number;
  readonly kind: Uint8Array;
  readonly x: Int16Array;
  readonly y: Int16Array;
}

export function createEventLog(): EventLog {
  return { count: 0, kind: new Uint8Array(CAPACITY), x: new Int16Array(CAPACITY), y: new Int16Array(CAPACITY) };
}

/** Reports that something happened on a tile. A flood of more than a tick's capacity is cut short. */
export function report(events: EventLog, kind: number, x: number, y: number): void {
  if (events.count === CAPACITY) return;
  events.kind[events.count] = kind;
  events.x[events.count] = x;
  events.y[events.count] = y;
  events.count++;
}
