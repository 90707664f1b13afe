import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBackToClose } from "../router.ts";
import { IconButton } from "./icon.tsx";
import { CLOSE } from "./icons.ts";

interface DialogProps {
  title: string;
  /** Called for Escape, a gamepad's B and the browser's Back. The owner then stops rendering it. */
  onClose(): void;
  /** `wide` is for long content, and has a close button. */
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, class: more = "", children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBackToClose(true, onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      // Closing gives a text field its focus back, but no caret until it is focused afresh.
      if (opener instanceof HTMLInputElement) opener.blur();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const onCancel = (event: Event): void => {
    // A file picker inside the dialog sends a `cancel` of its own.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={dialog} class={`${wide ? "wide" : ""} ${more}`} aria-labelledby={heading} onCancel={onCancel}>
      <header>
        <h2 id={heading}>{title}</h2>
        {wide && <IconButton art={CLOSE} label="Close" onClick={onClose} />}
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The label of the button that goes ahead. */
  verb: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps): VNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="row">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="danger" onClick={confirm}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
