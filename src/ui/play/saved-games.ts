import { BUILT_IN, DAILY, LESSONS, SECOND_CAMPAIGN } from "../../library/pack.ts";
import { MODES } from "../../play/modes.ts";
import { levelOf, scoreIn } from "../../play/saved-game.ts";
import type { SavedGame } from "../../storage/records.ts";
import type { AppGame } from "../app-game.ts";
import { padScore } from "../kit/text.ts";
import { holdingsOf, lobby } from "../saved.ts";
import { levelHeading } from "./banners.tsx";

/** As `Level 3 · 004250`. */
export function describeGame(app: AppGame, saved: SavedGame): string {
  const { rules, look } = app;
  if (saved.mode === "single") return ["From a friend", levelOf(rules, saved)?.name].filter(Boolean).join(" · ");
  if (saved.pack === LESSONS || saved.pack === DAILY) return levelHeading(look, saved);
  const score = MODES[saved.mode].hasStakes ? scoreIn(rules, saved) : undefined;
  // A restore or a second tab can leave two games of one kind.
  const hasTwin = lobby.games.some(
    ({ saved: other }) =>
      other.savedAt !== saved.savedAt &&
      other.game === saved.game &&
      other.mode === saved.mode &&
      other.pack === saved.pack,
  );
  const parts = [
    saved.mode === "practice" && "Practice",
    levelHeading(look, { ...saved, index: lobby.indexOf(rules, saved) }),
    score !== undefined && padScore(score),
    hasTwin && new Date(saved.savedAt).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" }),
    saved.pack !== BUILT_IN &&
      (saved.pack === SECOND_CAMPAIGN ? rules.files?.secondCampaign : holdingsOf(app).shelf.find(saved.pack))?.name,
  ];
  return parts.filter(Boolean).join(" · ");
}
