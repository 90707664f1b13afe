import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../render/area.ts";
import { IconButton } from "../kit/icon.tsx";
import { TextLimit } from "../kit/text-limit.tsx";
import { MINUS, PLUS } from "./tools.ts";

interface FieldProps<T> {
  label: string;
  value: T;
  max: number;
  onChange(value: T): void;
}

/** Reports every keystroke, so that none is ever unsaved. The tidied `value` shows once the typing is over. */
export function TextField({ label, value, max, onChange }: FieldProps<string>): VNode {
  const [typed, setTyped] = useState<string>();
  return (
    <div>
      <label class="choice">
        <span>{label}</span>
        <input
          value={typed ?? value}
          maxLength={max}
          autocomplete="off"
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onChange(currentTarget.value);
          }}
          onBlur={() => setTyped(undefined)}
        />
      </label>
      <TextLimit text={typed ?? value} max={max} />
    </div>
  );
}

/** From `min` to `max`. A typed number counts only when it is finished: 2 on the way to 20 would crop a map. */
export function NumberField({ label, value, min = 1, max, onChange }: FieldProps<number> & { min?: number }): VNode {
  const [typed, setTyped] = useState<string>();
  const choose = (wanted: number): void => {
    setTyped(undefined);
    if (!Number.isNaN(wanted)) onChange(clamp(wanted, min, max));
  };
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || typed === undefined) return;
    event.preventDefault();
    setTyped(undefined);
  };
  return (
    <div class="choice">
      <span>{label}</span>
      <div>
        <IconButton art={MINUS} label={`${label} down`} onClick={() => choose(value - 1)} />
        <input
          inputMode="numeric"
          size={4}
          aria-label={label}
          value={typed ?? value}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={() => choose(Number.parseInt(typed ?? "", 10))}
          onKeyDown={cancelOnEscape}
        />
        <IconButton art={PLUS} label={`${label} up`} onClick={() => choose(value + 1)} />
      </div>
    </div>
  );
}
