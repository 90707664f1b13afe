/** A level's password, which keeps the editor from spoiling a puzzle. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Page } from "../kit/page.tsx";

/** The levels opened and the passwords used in this visit. Neither is asked about again, so no author is locked out. */
const openedIds = new Set<string>();
const knownPasswords = new Set([""]);

const plain = (password: string): string => password.trim().toUpperCase();

/** Whether a level may be edited. Once it may, that lasts for the visit, whatever its password becomes. */
export function admit(levelId: string, password = ""): boolean {
  if (!openedIds.has(levelId) && !knownPasswords.has(plain(password))) return false;
  openedIds.add(levelId);
  knownPasswords.add(plain(password));
  return true;
}

interface LockProps {
  title: string;
  back: string;
  password: string;
  onOpen(): void;
  children: ComponentChildren;
}

export function Lock({ title, back, password, onOpen, children }: LockProps): VNode {
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    setWrong(plain(typed) !== plain(password));
    if (plain(typed) !== plain(password)) return;
    knownPasswords.add(plain(password));
    onOpen();
  };
  return (
    <Page title={title} back={back}>
      <p>Editing this needs its password. Winning it shows the password.</p>
      <form class="row" onSubmit={submit}>
        <input
          aria-label="Password"
          placeholder="Password"
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Unlock
        </button>
      </form>
      {isWrong && (
        <p class="danger" role="alert">
          That is not the password.
        </p>
      )}
      <div class="row">{children}</div>
    </Page>
  );
}
