import type { VNode } from "preact";
import type { Level } from "../../engine/game.ts";
import type { Exported, Exporter } from "../../formats/level-format.ts";
import { finishInSlices, type Steps } from "../../formats/steps.ts";
import type { Pack } from "../../library/pack.ts";
import type { AppGame } from "../app-game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { useLoaded } from "../kit/loaded.ts";
import { counted } from "../kit/text.ts";
import { download } from "../platform/files.ts";
import { holdingsOf, store } from "../saved.ts";
import { fileNameFor } from "./review.ts";

interface Props {
  readonly app: AppGame;
  readonly pack: Pack;
  readonly exporter: Exporter<Level>;
  onClose(): void;
}

function* written({ app, pack, exporter }: Props): Steps<Exported> {
  const { replays } = holdingsOf(app);
  const levels: (Level | undefined)[] = [];
  // A stored level is read when it is first asked for.
  for (const { level } of pack.places) {
    levels.push(level);
    yield;
  }
  return yield* exporter.write(pack.name, levels, (level) => replays.bestOf(level)?.win);
}

/** Says what a pack comes to in another program's format, and names the levels that it cannot hold, before saving it. */
export function ExportDialog(props: Props): VNode {
  const { app, pack, exporter, onClose } = props;
  const { value: file } = useLoaded(pack, () => finishInSlices(written(props), store.clock));
  const noun = app.look.words.level.toLowerCase();
  const save = (): void => {
    download(fileNameFor(pack.name, `levels${exporter.ending}`, exporter.ending), file?.text ?? "");
    onClose();
  };
  const leftOut = file?.leftOut ?? [];
  return (
    <Dialog title={`Export ${exporter.name}`} wide onClose={onClose}>
      <p role="status">
        {file ? `${counted(file.levels, noun)}, ${file.solutions} with your best solution.` : "Writing…"}
        {leftOut.length > 0 && <b class="danger"> {counted(leftOut.length, noun)} must be left out.</b>}
      </p>
      <button type="button" class="primary" disabled={!file?.levels} onClick={save}>
        Save
      </button>
      {[...new Set(leftOut.map(({ reason }) => reason))].map((reason) => (
        <p key={reason} class="problems">
          <b>Each of these {reason}:</b>
          {leftOut
            .filter((one) => one.reason === reason)
            .map(({ index }) => `${index + 1}\u00a0${pack.places[index].level?.name ?? ""}`)
            .join(", ")}
        </p>
      ))}
    </Dialog>
  );
}
