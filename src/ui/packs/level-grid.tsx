import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Level, Point } from "../../engine/game.ts";
import type { AppGame } from "../app-game.ts";
import { nameBeside } from "../kit/text.ts";
import { cellAfter, HEADING_HEIGHT, layRows } from "./grid-rows.ts";
import "./packs.css";
import { Thumbnail } from "./thumbnail.tsx";

const MIN_CELL_WIDTH = 136;
/** Each fills its rows evenly with a chapter of six. */
const COLUMN_COUNTS = [6, 3];
const GAP = 6;
const PICTURE_SHAPE = 0.58;
const CAPTION_REMS = 3.25;
/** The grid is rendered again each time it has scrolled this far, and is filled this far beyond the window. */
const SCROLL_STEP = 200;

const px = (length: number): string => `${length}px`;

export interface Cell {
  readonly level: Level | undefined;
  /** One short line, under the level's number and name. */
  readonly caption?: ComponentChildren;
  readonly class?: string;
  /** Tiles to ring. */
  readonly marks?: readonly Point[];
  /** The level's index in its pack, where the grid shows only some of them. */
  readonly index?: number;
}

interface GridProps {
  app: AppGame;
  count: number;
  /** Asked only about the cells in view, on every render. */
  cellAt(index: number): Cell;
  onPick(index: number): void;
  /** Highlighted, and scrolled to whenever it changes. */
  current?: number;
  headingOf?(index: number): string;
}

/** Thumbnails of any number of levels, of which only those in view exist. It scrolls with the page or dialog it is in. */
export function LevelGrid({ app, count, cellAt, onPick, current, headingOf }: GridProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [scrolled, setScrolled] = useState(0);
  const [visited, visit] = useState(current ?? 0);
  const cursor = Math.min(visited, count - 1);
  const columns = COLUMN_COUNTS.find((across) => width / across >= MIN_CELL_WIDTH) ?? 2;
  const rem = useMemo(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize), []);
  const pitch = width / columns;
  const height = Math.round(pitch * PICTURE_SHAPE + CAPTION_REMS * rem);
  const rows = useMemo(() => layRows(count, columns, height, headingOf), [count, columns, height, headingOf]);

  const measure = (): void => {
    const box = grid.current?.getBoundingClientRect();
    setWidth(box?.width ?? 0);
    setScrolled(Math.floor(-(box?.top ?? 0) / SCROLL_STEP) * SCROLL_STEP);
  };
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const element of [grid.current as Element, document.body]) observer.observe(element);
    addEventListener("scroll", measure, true);
    return () => {
      observer.disconnect();
      removeEventListener("scroll", measure, true);
    };
  }, []);
  useLayoutEffect(() => {
    grid.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
  }, [current, width]);

  // The grid is one tab stop. The cursor's row always exists, so the focus survives any scrolling.
  const keyed = useRef(false);
  const move = (event: Event, key: string): void => {
    const next = cellAfter(rows, cursor, key);
    if (next === undefined) return;
    event.preventDefault();
    keyed.current = true;
    visit(next);
  };
  useLayoutEffect(() => {
    const element = grid.current as HTMLElement;
    if (keyed.current) element.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    keyed.current = false;
    const onCommand = (event: Event): void => move(event, (event as CustomEvent<string>).detail);
    element.addEventListener("menucommand", onCommand);
    return () => element.removeEventListener("menucommand", onCommand);
  });

  const cell = (place: number, column: number, top: number): VNode => {
    const { level, caption, class: more, marks, index = place } = cellAt(place);
    return (
      <button
        key={place}
        type="button"
        class={more}
        style={{ top: px(top), left: px(column * pitch), width: px(pitch - GAP), height: px(height - GAP) }}
        tabIndex={place === cursor ? 0 : -1}
        aria-current={place === current}
        onFocus={() => visit(place)}
        onKeyDown={(event) => move(event, event.key)}
        onClick={() => onPick(place)}
      >
        <Thumbnail app={app} level={level} index={index} marks={marks} />
        <span>
          <b>{index + 1}</b> {nameBeside(level, index)}
        </span>{" "}
        <small>{caption}</small>
      </button>
    );
  };
  const shown = rows.filter(
    ({ first, end, top }) =>
      (top + height > scrolled - SCROLL_STEP && top < scrolled + innerHeight + 2 * SCROLL_STEP) ||
      [cursor, current ?? cursor].some((index) => index >= first && index < end),
  );
  return (
    <div ref={grid} class="level-grid" style={{ height: px((rows.at(-1)?.top ?? -height) + height) }}>
      {width > 0 &&
        shown.flatMap(({ first, end, top, heading }) => [
          heading && (
            <h2 key={`h${first}`} style={{ top: px(top - HEADING_HEIGHT) }}>
              {heading}
            </h2>
          ),
          ...Array.from({ length: end - first }, (_, column) => cell(first + column, column, top)),
        ])}
    </div>
  );
}
