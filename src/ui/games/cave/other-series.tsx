import type { VNode } from "preact";
import type { AppGame } from "../../app-game.ts";
import { notify } from "../../kit/toast.tsx";
import { whyLocked } from "../../packs/locks.ts";
import { holdingsOf } from "../../saved.ts";

/** Changes between the first caves and the deep ones, or says what will open those. */
export function OtherSeries({ app }: { app: AppGame }): VNode {
  const { shelf, progress } = holdingsOf(app);
  const [first, deep] = shelf.campaigns;
  const other = progress.packOnOffer === deep ? first : deep;
  const lock = whyLocked(app, other, 0);
  return (
    <button type="button" class={lock && "dim"} onClick={() => (lock ? notify(lock) : shelf.choose(other.id))}>
      {other === deep ? deep.name : "First caves"}
    </button>
  );
}
