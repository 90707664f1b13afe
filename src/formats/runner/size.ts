import { DEFAULT_SIZE, type LevelSize, MAX_SIZE, MIN_SIZE } from "../../components/runner.ts";

export const sizeText = ({ width, height }: LevelSize): string => `${width}x${height}`;

export const isSameSize = (a: LevelSize, b: LevelSize | undefined): boolean =>
  a.width === b?.width && a.height === b.height;

export const isDefaultSize = (size: LevelSize): boolean => isSameSize(size, DEFAULT_SIZE);

export const isAllowedSize = ({ width, height }: LevelSize): boolean =>
  width >= MIN_SIZE.width && width <= MAX_SIZE.width && height >= MIN_SIZE.height && height <= MAX_SIZE.height;

/** The size that rows are drawn at, if they are all as long. */
export function drawnSize(rows: readonly { readonly text: string }[]): LevelSize | undefined {
  const widths = new Set(rows.map(({ text }) => text.replaceAll("…", "...").trim().length));
  return widths.size === 1 ? { width: [...widths][0], height: rows.length } : undefined;
}
