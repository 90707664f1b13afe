/** Browsers send no click for a tap made while another finger is down, as a thumb on the keypad always is. */

/** In CSS pixels. A finger that goes further is scrolling or pinching. */
const TAP_SLIP = 16;

interface Landing {
  readonly x: number;
  readonly y: number;
  hadCompany: boolean;
}

export function clickForSecondFingers(): void {
  const landings = new Map<number, Landing>();
  const onStart = ({ changedTouches, touches }: TouchEvent): void => {
    for (const { identifier, clientX: x, clientY: y } of changedTouches) {
      landings.set(identifier, { x, y, hadCompany: false });
    }
    for (const { identifier } of touches) {
      const landing = landings.get(identifier);
      if (landing) landing.hadCompany ||= touches.length > 1;
    }
  };
  const onEnd = (event: TouchEvent): void => {
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const landing = landings.get(identifier);
      landings.delete(identifier);
      const button = (target as Element).closest("button");
      // A keypad follows its own fingers.
      if (!landing?.hadCompany || !button || button.closest("[data-pad]")) continue;
      if (Math.hypot(clientX - landing.x, clientY - landing.y) > TAP_SLIP) continue;
      // In case this browser would click after all.
      if (event.cancelable) event.preventDefault();
      button.click();
    }
  };
  addEventListener("touchstart", onStart, { capture: true, passive: true });
  addEventListener("touchend", onEnd, true);
  addEventListener("touchcancel", ({ changedTouches }) => {
    for (const { identifier } of changedTouches) landings.delete(identifier);
  });
}
