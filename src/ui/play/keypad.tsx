import { signal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PressTarget } from "../../input/bindings.ts";
import { isLeaning } from "../../input/controls.ts";
import type { PadButton } from "../../input/game-input.ts";
import { listenToButtons, listenToDirectionPad } from "../../input/touch.ts";
import { Icon } from "../kit/icon.tsx";
import { UP } from "../kit/icons.ts";
import { commandName } from "../kit/text.ts";
import { vibrate } from "../platform/device.ts";
import { settings } from "../saved.ts";

const TAP_MS = 8;

const touched = signal(matchMedia("(pointer: coarse)").matches);
addEventListener("pointerup", ({ pointerType }) => {
  if (pointerType === "touch") touched.value = true;
});

/** Whether the keypad is shown: as the player chose, or else once there is a touch screen in use. */
export function showsKeypad(): boolean {
  return settings().keypad === "auto" ? touched.value : settings().keypad === "on";
}

type Listen = (element: HTMLElement, target: PressTarget) => () => void;

/** Sends the fingers on an element to a target, with a tick that can be felt. */
export function useFingers(listen: Listen | undefined, target: PressTarget): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    return listen?.(element.current, {
      press(source, command) {
        if (settings().haptics && !isLeaning(command)) vibrate(TAP_MS);
        target.press(source, command);
      },
      release: (source) => target.release(source),
    });
  }, [listen, target]);
  return element;
}

/** Fingers are followed by their coordinates. A click with no pointer behind it is a screen reader's. */
const onActivate = (target: PressTarget, command: string) => (event: MouseEvent) => {
  if (event.detail !== 0) return;
  target.press("click", command);
  target.release("click");
};

export function DirectionPad({ target }: { target: PressTarget }): VNode {
  return (
    <div ref={useFingers(listenToDirectionPad, target)} class="direction-pad">
      {["up", "left", "right", "down"].map((command) => (
        <button
          key={command}
          type="button"
          tabIndex={-1}
          data-command={command}
          aria-label={commandName(command)}
          onClick={onActivate(target, command)}
        >
          <Icon art={UP} />
        </button>
      ))}
    </div>
  );
}

interface HeldButtonsProps {
  target: PressTarget;
  buttons: readonly PadButton[];
  class: string;
}

/** Buttons that act as a finger lands, and know when it lifts. */
export function HeldButtons({ target, buttons, class: kind }: HeldButtonsProps): VNode {
  return (
    <div ref={useFingers(listenToButtons, target)} class={kind}>
      {buttons.map(({ command, label, icon }) => (
        <button key={command} type="button" tabIndex={-1} data-command={command} onClick={onActivate(target, command)}>
          <Icon art={icon} />
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
