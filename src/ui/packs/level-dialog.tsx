import type { ComponentChildren, VNode } from "preact";
import { Dialog } from "../kit/dialog.tsx";
import { nameBeside } from "../kit/text.ts";
import { Thumbnail, type ThumbnailProps } from "./thumbnail.tsx";

type LevelDialogProps = ThumbnailProps & { heading?: string; onClose(): void; children: ComponentChildren };

/** A level's larger picture, with more about it below or beside. */
export function LevelDialog({ heading, onClose, children, ...picture }: LevelDialogProps): VNode {
  const { app, index, level } = picture;
  const name = nameBeside(level, index);
  const title = `${heading ?? `${app.look.words.level} ${index + 1}`}${name && `: ${name}`}`;
  return (
    <Dialog title={title} wide class="level-dialog" onClose={onClose}>
      <div>
        <Thumbnail {...picture} large />
        <section>{children}</section>
      </div>
    </Dialog>
  );
}
