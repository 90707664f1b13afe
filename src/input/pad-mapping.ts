/** Names the buttons of a gamepad, whether or not the browser has put them in the standard order. */

export type PadState = Pick<Gamepad, "buttons" | "axes" | "mapping">;

const STANDARD = "A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right".split(" ");
/** An Xbox pad as Linux has it, with its triggers among the axes. */
const XBOX_ON_LINUX = "A B X Y L1 R1 Select Start Home L3 R3".split(" ");
/** Most others begin like the standard, but have their direction pad among the axes. */
const GENERIC = STANDARD.slice(0, 12);

/** The axis on which Windows and macOS give a direction pad: eight steps clockwise from up at -1, and more at rest. */
const HAT_AXIS = 9;
const HAT = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"];

function directionsOnAxes(axes: readonly number[]): string[] {
  if (axes.length > HAT_AXIS) {
    const step = (axes[HAT_AXIS] + 1) * 3.5;
    // It reads 0, between two steps, until it is first moved.
    return Math.abs(step - Math.round(step)) < 0.1 ? (HAT[Math.round(step)]?.split(" ") ?? []) : [];
  }
  // Linux puts it on the last two. With six axes or fewer, those may be triggers or a stick.
  if (axes.length <= 6) return [];
  const [x, y] = axes.slice(-2).map(Math.round);
  return [["Left", "", "Right"][x + 1], ["Up", "", "Down"][y + 1]].filter(Boolean);
}

/** A button with no known name goes by its number, so that it can still be bound. */
export function buttonsDown({ buttons, axes, mapping }: PadState): string[] {
  const isRaw = mapping === "";
  const isXbox = buttons.length === XBOX_ON_LINUX.length && axes.length === 8;
  const names = !isRaw ? STANDARD : isXbox ? XBOX_ON_LINUX : GENERIC;
  const down = buttons.flatMap(({ pressed }, index) => (pressed ? (names[index] ?? `${index + 1}`) : []));
  return [...down, ...(isRaw ? directionsOnAxes(axes) : [])].map((name) => `Pad${name}`);
}
