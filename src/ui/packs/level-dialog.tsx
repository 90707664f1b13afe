import type { ComponentChildren, VNode } from "preact";
import { Dialog } from "../kit/dialog.tsx";
import { nameBeside } from "../kit/text.ts";
import { Thumbnail, type ThumbnailProps } from "./thumbnail.tsx";

type LevelDialogProps = ThumbnailProps & { onClose(): void; children: ComponentChildren };

/** A level's larger picture, with more about it below or beside. */
export function LevelDialog({ onClose, children, ...picture }: LevelDialogProps): VNode {
  const { app, index, level } = picture;
  const name = nameBeside(level, index);
  const title = `${app.look.words.level} ${index + 1}${name && `: ${name}`}`;
  return (
    <Dialog title={title} wide class="level-dialog" onClose={onClose}>
      <div>
        <Thumbnail {...picture} large />
        <section>{children}</section>
      </div>
    </Dialog>
  );
}
