import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";

export function Paragraphs({ text }: { text: string }): VNode {
  return (
    <>
      {text.split("\n").map((paragraph, index) => (
        <p key={index} class="authors-note">
          {paragraph}
        </p>
      ))}
    </>
  );
}

/** A button that opens what an author wrote, such as a hint, which a player may not want to see. */
export function AuthorsNote({ title, text }: { title: string; text: string | undefined }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (!text) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {title}
      </button>
      {isOpen && (
        <Dialog title={title} wide onClose={() => setOpen(false)}>
          <Paragraphs text={text} />
        </Dialog>
      )}
    </>
  );
}
