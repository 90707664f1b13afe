import type { Level } from "../../engine/game.ts";
import type { Replay } from "../../engine/replay.ts";
import type { LevelFormat } from "../../formats/level-format.ts";
import type { StoredLevel } from "../../storage/records.ts";
import { History } from "./history.ts";

/** A level being edited. It is always what its format reads back from the saved text, and every change is saved. */
export class Draft<L extends Level = Level> {
  history = new History<StoredLevel>();

  /** `level` stands in if the text holds none. `onSave` is told the text that a change was made from. */
  constructor(
    readonly format: LevelFormat<L>,
    public saved: StoredLevel,
    public level: L,
    private readonly onSave: (next: StoredLevel, seen: string) => void,
  ) {
    this.show(saved);
  }

  /** Drops the proof. For `group`, see `History.record`. */
  change(level: L, group?: string): void {
    const text = this.format.write([level]);
    if (text === this.saved.text) return;
    this.history.record(this.saved, group);
    this.save({ id: this.saved.id, text });
  }

  prove(proof: Replay): void {
    this.save({ ...this.saved, proof });
  }

  travel(way: "undo" | "redo"): void {
    const next = this.history[way](this.saved);
    if (next !== this.saved) this.save(next);
  }

  /** Takes in what is stored. Another tab's change ends the history, or undoing would wipe out its work. */
  follow(stored: StoredLevel): void {
    if (stored.text !== this.saved.text) {
      this.history = new History();
      this.show(stored);
    }
    this.saved = stored;
  }

  private show(stored: StoredLevel): void {
    this.saved = stored;
    this.level = this.format.read(stored.text).entries[0]?.level ?? this.level;
  }

  private save(next: StoredLevel): void {
    const seen = this.saved.text;
    this.show(next);
    this.onSave(next, seen);
  }
}
