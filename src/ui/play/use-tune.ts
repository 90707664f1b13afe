import { useEffect } from "preact/hooks";
import type { AttemptView } from "../../play/attempt.ts";
import type { AppGame } from "../app-game.ts";
import { useLoaded } from "../kit/loaded.ts";
import { isMusicMuted, openChannel } from "../platform/sound.ts";
import { settings } from "../saved.ts";

/** Plays a level's tune while the level runs. It makes way for the sound of a win or a loss, and then carries on. */
export function useTune({ look, input }: AppGame, attempt: AttemptView): void {
  const { index } = attempt.run;
  const isWanted = look.tune !== undefined && settings().music && !isMusicMuted(input);
  const { value: jukebox } = useLoaded(isWanted, async () =>
    isWanted ? new (await import("../../audio/jukebox.ts")).Jukebox(openChannel) : undefined,
  );
  const { value: tune } = useLoaded(jukebox && index, async () => jukebox && look.tune?.(index));
  const isHeard = attempt.running && attempt.phase !== "ending" && attempt.phase !== "ended";

  useEffect(
    () => attempt.movements.subscribe(() => jukebox?.setLifted(look.liftsTune?.(attempt.world) ?? false)),
    [jukebox, attempt],
  );
  useEffect(() => {
    if (tune && isHeard) jukebox?.play(tune);
    return () => jukebox?.stop();
  }, [jukebox, tune, isHeard]);
}
