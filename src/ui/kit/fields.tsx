import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <button type="button" class="switch" role="switch" aria-checked={value} onClick={() => onChange(!value)}>
      {label}
    </button>
  );
}

type ChoiceProps<T> = FieldProps<T> & { options: readonly (readonly [value: T, label: string])[] };

export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>): VNode {
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot be laid out beside its buttons
    <div class="choice" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>
        {options.map(([option, name]) => (
          <button key={name} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

/** From 0 to 1, in tenths. */
export function Slider({ label, value, onChange }: FieldProps<number>): VNode {
  return (
    <label class="choice">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={10}
        value={Math.round(value * 10)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 10)}
      />
    </label>
  );
}
