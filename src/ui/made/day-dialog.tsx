import type { VNode } from "preact";
import type { Place } from "../../library/pack.ts";
import { lookOf } from "../../play/made/daily.ts";
import type { AppGame } from "../app-game.ts";
import { dayName } from "../kit/text.ts";
import { LevelDialog } from "../packs/level-dialog.tsx";
import { LevelFigures } from "../packs/level-menu.tsx";
import { EditButton, KeepButton } from "./keeping.tsx";
import { ShareResult } from "./share-result.tsx";

export const dayPath = ({ id }: AppGame, date: string): string => `/${id}/daily/${date}`;

/** A day's level that has been won. Its place's id is the date. */
export function DayDialog({ app, place, onClose }: { app: AppGame; place: Place; onClose(): void }): VNode | null {
  const { id: date, level } = place;
  if (!level) return null;
  return (
    <LevelDialog app={app} level={level} index={lookOf(date)} heading={dayName(date)} onClose={onClose}>
      <LevelFigures app={app} place={place} level={level} />
      <div class="menu day-menu">
        <ShareResult app={app} date={date} />
        <a class="button" href={`#${dayPath(app, date)}`}>
          Play again
        </a>
        <KeepButton app={app} level={level} />
        <EditButton app={app} level={level} />
      </div>
    </LevelDialog>
  );
}
