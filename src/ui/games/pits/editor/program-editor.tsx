import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PitsLevel } from "../../../../components/pits.ts";
import {
  areAlternatives,
  branchName,
  changeList,
  fillStar,
  findStars,
  type Star,
} from "../../../../formats/pits/drawn-changes.ts";
import { checkProgram, sizeOf, withProgram } from "../../../../formats/pits/program.ts";
import { isSameTile } from "../../../editor/grid.ts";
import type { InspectorProps } from "../../../editor/spec.ts";
import { Dialog } from "../../../kit/dialog.tsx";
import { notify } from "../../../kit/toast.tsx";

/** The latest program that was left with text in it, on any square. */
let lastEdited = "";

/** One square's program. Every keystroke is saved, right or wrong. */
export function ProgramEditor({ draft, tile, sketch, onClose }: InspectorProps<PitsLevel>): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState("");
  // A level keeps no blank program, so spaces typed into an empty box are only here.
  const textNow = (): string =>
    draft.level.programs.find((program) => isSameTile(program.tile, tile))?.text ?? (typed.trim() ? "" : typed);
  const text = textNow();
  const [restorable] = useState(lastEdited);
  const title = `Program ${tile.x + 1},${tile.y + 1}`;

  const write = (next: string, group?: string): void => {
    setTyped(next);
    draft.change(withProgram(draft.level, tile, next), group);
  };
  const close = (): void => {
    if (text.trim()) lastEdited = text;
    onClose();
  };
  /** Each drawing starts from the last that can come before it, so that `OFF#` can put back what `ON#` took away. */
  const drawChanges = async (): Promise<void> => {
    close();
    const drawn: { star: Star; level: PitsLevel }[] = [];
    for (let number = 1, undrawn = 0; findStars(textNow()).length > undrawn; number++) {
      const next = findStars(textNow())[undrawn];
      const from = drawn.findLast((earlier) => !areAlternatives(earlier.star, next))?.level ?? draft.level;
      const purpose = `Draw what changes for ${branchName(next) || "this program"}. The level stays as it is.`;
      const after = await sketch({ title: `Change ${number}`, purpose, from });
      // Another tab may have changed the program meanwhile.
      const star = findStars(textNow()).at(undrawn);
      if (!after || !star) return;
      const changes = changeList(from, after);
      if (changes === "") {
        notify(`Change ${number} changed nothing, so its * is kept to draw later.`);
        undrawn++;
        continue;
      }
      draft.change(withProgram(draft.level, tile, fillStar(textNow(), star, changes)));
      lastEdited = textNow() || lastEdited;
      drawn.push({ star, level: after });
    }
  };
  const restore = (): void => write(restorable || text);
  const hasStars = findStars(text).length > 0;
  const problems = checkProgram(text, sizeOf(draft.level)).filter(({ code }) => code !== "undrawn-change");
  return (
    <Dialog title={title} wide class="sheet" onClose={close}>
      <textarea
        ref={box}
        autoFocus
        rows={4}
        aria-label="Program"
        placeholder="ON#:APPEAR#*:OFF#:APPEAR#*"
        autocapitalize="characters"
        spellcheck={false}
        value={text}
        onInput={(event) => write(event.currentTarget.value, title)}
        onKeyDown={(event) => {
          if (event.key !== "F10") return;
          event.preventDefault();
          restore();
        }}
      />
      <section aria-live="polite">
        {problems.map(({ severity, line, column, offset, message }) => (
          <button
            key={`${offset}${message}`}
            type="button"
            class={severity === "error" ? "check danger" : "check"}
            onClick={() => {
              box.current?.focus();
              box.current?.setSelectionRange(offset, offset + 1);
            }}
          >
            Line {line}, column {column}: {message}
          </button>
        ))}
      </section>
      <div class="row">
        <button type="button" class="primary" onClick={hasStars ? drawChanges : close}>
          {hasStars ? "Draw the changes" : "Done"}
        </button>
        <button type="button" title="F10" disabled={!restorable} onClick={restore}>
          Restore last
        </button>
        <button
          type="button"
          class="danger"
          onClick={() => {
            write("");
            close();
          }}
        >
          Delete
        </button>
      </div>
      <p class="dim">
        Put colons between commands: ON# OFF# MAP#X,Y,TILE APPEAR#X,Y,TILE TPORT#X,Y=X,Y LET#RA=1 ADD#RA,1 SUB#RA,1
        {" TEXT#{Hello} INPUT#{Who?} IF#RA=1 IF$#{YES} ELSE# ENDIF# SHAVE#3 SILENT# END# POP# PIC#{key}. "}
        MAP#* and APPEAR#* let you draw the change.
      </p>
    </Dialog>
  );
}
