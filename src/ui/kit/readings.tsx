import type { VNode } from "preact";

/** A label and its value, as in `SCORE 000250`. */
export type Reading = readonly [label: string, value: string | number];

export function Readings({ readings, class: kind }: { readings: readonly Reading[]; class: string }): VNode {
  return (
    <dl class={kind}>
      {readings.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt> <dd>{value}</dd>{" "}
        </div>
      ))}
    </dl>
  );
}
