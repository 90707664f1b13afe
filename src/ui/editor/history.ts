const MAX_STEPS = 500;

/** The states before and after the present one, which its owner holds. */
export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private group: string | undefined;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call before leaving `present`. A run of changes in one `group`, such as the letters of a name, is one step. */
  record(present: T, group?: string): void {
    if (group === undefined || group !== this.group) this.past.push(present);
    if (this.past.length > MAX_STEPS) this.past.shift();
    this.future = [];
    this.group = group;
  }

  undo(present: T): T {
    return this.travel(this.past, this.future, present);
  }

  redo(present: T): T {
    return this.travel(this.future, this.past, present);
  }

  private travel(from: T[], to: T[], present: T): T {
    this.group = undefined;
    if (from.length > 0) to.push(present);
    return from.pop() ?? present;
  }
}
