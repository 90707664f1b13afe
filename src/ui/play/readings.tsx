import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Reading } from "../app-game.ts";
import type { Attempt } from "./attempt.ts";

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

const isSame = (a: readonly Reading[], b: readonly Reading[]): boolean =>
  a.length === b.length && a.every(([, value], index) => value === b[index][1]);

/** The bar above the board. It touches the page only when a figure changes. */
export function StatusBar({ attempt }: { attempt: Attempt }): VNode {
  const readings = attempt.app.readings(attempt);
  const [, show] = useState(readings);
  useLayoutEffect(
    () =>
      attempt.moved.subscribe(() => {
        // Figures change with events, jumps and whole seconds, so most ticks of a quick game need no look.
        const { world, timeline, phase, takesTurns } = attempt;
        const isQuiet = phase === "playing" && !takesTurns && world.events.count === 0;
        if (isQuiet && timeline.position % Math.round(timeline.game.ticksPerSecond) !== 0) return;
        const latest = attempt.app.readings(attempt);
        if (!isSame(latest, readings)) show(latest);
      }),
    [attempt, readings],
  );
  return <Readings class="bar" readings={readings} />;
}
