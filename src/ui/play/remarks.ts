import { useLayoutEffect, useState } from "preact/hooks";
import type { AttemptView } from "../../play/attempt.ts";
import type { GameLook } from "../game-look.ts";
import { onChange } from "../kit/on-change.ts";

const REMARK_SECONDS = 2;

/** What the game has to say about something that has just happened, such as a dig that was refused. */
export function useRemark({ remarks }: GameLook, attempt: AttemptView): string | undefined {
  const [remark, show] = useState<string>();
  useLayoutEffect(() => {
    if (!remarks) return;
    let until = Number.POSITIVE_INFINITY;
    show(undefined);
    return onChange(attempt.ticks, () => {
      const { events } = attempt.world;
      if (attempt.seconds > until) {
        until = Number.POSITIVE_INFINITY;
        show(undefined);
      }
      for (let index = 0; index < events.count; index++) {
        const words = remarks[events.kind[index]];
        if (!words) continue;
        until = attempt.seconds + REMARK_SECONDS;
        show(words);
      }
    });
  }, [attempt]);
  return attempt.phase === "playing" && !attempt.following ? remark : undefined;
}
