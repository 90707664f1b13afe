export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, from its first column and row up to but not including `right` and `bottom`. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const areaOf = ({ width, height }: Size, left = 0, top = 0): Area => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

export const sizeOfArea = ({ left, top, right, bottom }: Area): Size => ({ width: right - left, height: bottom - top });

export const contains = (outer: Area, inner: Area): boolean =>
  inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right && inner.bottom <= outer.bottom;

export const union = (a: Area, b: Area): Area => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export const overlap = (a: Area, b: Area): Area => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});
