import { signal } from "@preact/signals";
import type { Level } from "../../engine/game.ts";
import type { LevelFormat } from "../../formats/level-format.ts";
import { History } from "./history.ts";

/** A level being edited. It is always what its format reads back from its text, and every change is saved. */
export class Draft<L extends Level = Level> {
  history = new History<L>();
  private readonly current;

  /** `id` is its place in its pack. `onSave` is told what the level was before. */
  constructor(
    readonly format: LevelFormat<L>,
    readonly id: string,
    level: L,
    private readonly onSave: (before: Level) => void = () => {},
  ) {
    this.current = signal(level);
  }

  get level(): L {
    return this.current.value;
  }

  /** For `group`, see `History.record`. */
  change(level: L, group?: string): void {
    if (this.isSameAs(level)) return;
    this.history.record(this.level, group);
    this.save(this.format.read(this.format.write([level])).entries[0]?.level ?? this.level);
  }

  travel(way: "undo" | "redo"): void {
    const next = this.history[way](this.level);
    if (next !== this.level) this.save(next);
  }

  /** Takes in what is stored. Another tab's change ends the history, or undoing would wipe out its work. */
  follow(stored: L): void {
    if (this.isSameAs(stored)) return;
    this.history = new History();
    this.current.value = stored;
  }

  private isSameAs(level: L): boolean {
    return this.format.write([level]) === this.format.write([this.current.peek()]);
  }

  private save(level: L): void {
    const before = this.level;
    this.current.value = level;
    this.onSave(before);
  }
}
