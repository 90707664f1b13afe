import { put } from "../storage/entry.ts";
import { remove } from "../storage/marks.ts";
import { GAME, type SavedGame } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import type { Claim } from "./claims.ts";
import type { Run } from "./run.ts";

/** Why a game can no longer be played in this tab. */
export type Dispossession = "taken" | "erased";

/** The record of one game, in the hands of the tab that owns it. */
export class SaveSlot {
  private isFilled = false;

  constructor(
    private readonly store: Store,
    private readonly id: string,
    private readonly claim: Claim,
  ) {}

  /** It goes by the record as well as the claim, since not every browser has locks. */
  get dispossession(): Dispossession | undefined {
    const entry = this.store.entry(GAME, this.id);
    if (!this.claim.isHeld) return "taken";
    if (!this.isFilled) return undefined;
    if (!entry) return "erased";
    return entry.by === this.store.tab ? undefined : "taken";
  }

  write({ startedAt }: Run, record: (savedAt: number) => SavedGame): void {
    const savedAt = Math.max(this.store.stamp(), (this.store.get(GAME, this.id)?.savedAt ?? 0) + 1);
    this.store.save([put(GAME, this.id, record(savedAt), startedAt)]);
    this.isFilled = true;
  }

  /** For a game that is over. */
  empty(): void {
    if (!this.isFilled) return;
    this.isFilled = false;
    this.store.save([remove(GAME, this.id)]);
  }

  release(): void {
    this.claim.release();
  }
}
