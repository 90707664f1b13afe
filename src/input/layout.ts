/** What the player's keyboard has printed on it. */
import { signal } from "@preact/signals-core";

/** By `KeyboardEvent.code`, the capital or sign on each key that is known. */
export type Layout = ReadonlyMap<string, string>;

/** The digits are left out: every layout prints them, even one that needs Shift to type them. */
const VARIES = /^(Key.|Bracket.*|Intl.*|Semicolon|Quote|Backquote|Backslash|Comma|Period|Slash|Minus|Equal)$/;
/** Keyboards for other scripts have the American letters on them as well. */
const LATIN = /^[!-~¡-ÿ]$/;

const AMERICAN: Layout = new Map([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [`Key${letter}`, letter]));

export const layout = signal(AMERICAN);

export const codeOfLabel = (known: Layout, label: string): string | undefined =>
  [...known].find(([, other]) => other === label)?.[0];

/** Takes in what a key typed. Layouts mostly swap letters, so the key that was thought to type it gets the old label. */
export function learnKey(known: Layout, code: string, typed: string): Layout {
  const label = typed === "ß" ? typed : typed.toUpperCase();
  const old = known.get(code);
  if (!VARIES.test(code) || !LATIN.test(typed) || label === old) return known;
  const learnt = new Map(known).set(code, label);
  const other = codeOfLabel(known, label);
  if (other) learnt.set(other, old ?? "?");
  return learnt;
}

interface LayoutNavigator {
  readonly keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
}

/** Chromium tells the whole layout. Elsewhere it is learnt key by key, so call this before listening to keys. */
export function watchLayout(): void {
  const learn = (typed: string, code: string): void => {
    layout.value = learnKey(layout.peek(), code, typed);
  };
  (navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then(
    (keys) => keys.forEach(learn),
    () => {},
  );
  const onKey = ({ key, code, shiftKey, altKey }: KeyboardEvent): void => {
    if (!altKey && (!shiftKey || /^[a-z]$/i.test(key))) learn(key, code);
  };
  addEventListener("keydown", onKey, true);
}
