import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PlayProps } from "../app-game.ts";
import { onChange } from "../kit/on-change.ts";
import { type Reading, Readings } from "../kit/readings.tsx";

const isSame = (a: readonly Reading[], b: readonly Reading[]): boolean =>
  a.length === b.length && a.every(([, value], index) => value === b[index][1]);

/** The bar above the board. It touches the page only when a figure changes. */
export function StatusBar({ app, session }: PlayProps): VNode {
  const { attempt } = session;
  const readings = app.views.readings(session);
  const [, show] = useState(readings);
  useLayoutEffect(
    () =>
      onChange(attempt.movements, () => {
        // Figures change with events, jumps and whole seconds, so most ticks of a quick game need no look.
        const { world, timeline, phase, takesTurns } = attempt;
        const isQuiet = phase === "playing" && !takesTurns && world.events.count === 0;
        if (isQuiet && timeline.position % Math.round(timeline.game.ticksPerSecond) !== 0) return;
        const latest = app.views.readings(session);
        if (!isSame(latest, readings)) show(latest);
      }),
    [attempt, readings],
  );
  return <Readings class="bar" readings={readings} />;
}
