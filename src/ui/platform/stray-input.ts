/**
 * Whatever has just appeared or been uncovered ignores the rest of the gesture that was under way: a second tap in the
 * same place, a second press of the same key, and that key's repeats. Input anywhere else counts at once.
 */

/** Longer than a double tap, and shorter than it takes to read something new and aim at it. */
const SETTLING_MS = 400;
/** How far, in CSS pixels, a second tap may land from the first. */
const FINGER_SLIP = 32;

interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const root = document.documentElement;
/** The latest input: where a pointer was, or which key or gamepad button was pressed. */
let latest: Area | string | undefined;
/** The key that was the latest input when the screen last changed, until a fresh press counts. */
let strayKey: string | undefined;
/** Runs while the screen is new. */
let settlingTimer: number | undefined;
/** A touch clicks whatever is under it as it lifts, so the shield outlasts a finger that has landed on it. */
let isShieldPressed = false;

/** A thumb on a keypad may come down next on any of its keys. */
function areaOf({ target, clientX: x, clientY: y }: PointerEvent): Area {
  const pad = (target as Element).closest?.("[data-pad]")?.getBoundingClientRect();
  return pad ?? { left: x - FINGER_SLIP, top: y - FINGER_SLIP, right: x + FINGER_SLIP, bottom: y + FINGER_SLIP };
}

/** The shield is an unseen box, drawn by base.css over the page and over each dialog. */
function raiseShield({ left, top, right, bottom }: Area): void {
  root.style.setProperty("--shield", `${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px`);
  root.classList.add("shielded");
}

function lowerShield(): void {
  if (!isShieldPressed && settlingTimer === undefined) root.classList.remove("shielded");
}

/** Call it when what is in front of the player changes. Routes, dialogs and `useBackToClose` already do. */
export function ignoreRestOfGesture(): void {
  if (typeof latest === "object") raiseShield(latest);
  strayKey = typeof latest === "string" ? latest : undefined;
  root.classList.add("settling");
  clearTimeout(settlingTimer);
  settlingTimer = window.setTimeout(() => {
    settlingTimer = undefined;
    root.classList.remove("settling");
    lowerShield();
  }, SETTLING_MS);
}

/** Notes a press of a key or gamepad button, and says whether it only repeats the one that changed the screen. */
export function isStrayPress(code: string, matters = true): boolean {
  if (matters && code === strayKey && settlingTimer !== undefined) return true;
  latest = code;
  strayKey = undefined;
  return false;
}

function listen<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, listener, true);
}

/** `worksMenus` picks the keys whose second press is ignored. Those that only go back or pause do no harm. */
export function guardAgainstStrayInput(worksMenus: (code: string) => boolean): void {
  listen("keydown", (event) => {
    const { code, repeat } = event;
    const isStray = repeat ? code === strayKey : isStrayPress(code, worksMenus(code));
    if (!isStray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  listen("pointerdown", (event) => {
    const isOnShield = event.target === document.body || event.target instanceof HTMLDialogElement;
    isShieldPressed = isOnShield && root.classList.contains("shielded");
    latest = areaOf(event);
  });
  // Or the press would take the focus from the new screen.
  listen("mousedown", (event) => isShieldPressed && event.preventDefault());
  listen("touchend", (event) => isShieldPressed && event.cancelable && event.preventDefault());
  for (const type of ["pointerup", "pointercancel"] as const) {
    listen(type, (event) => {
      if (type === "pointerup") latest = areaOf(event);
      setTimeout(() => {
        isShieldPressed = false;
        lowerShield();
      });
    });
  }
  // A button that goes when it is pressed leaves its place to another.
  listen("click", ({ target }) => {
    const button = (target as Element).closest?.("button");
    if (button) setTimeout(() => button.isConnected || settlingTimer !== undefined || ignoreRestOfGesture());
  });
}
