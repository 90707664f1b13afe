import { effect, signal } from "@preact/signals";
import { isTyping } from "../../input/keyboard.ts";
import { padPresses } from "../../input/pad-presses.ts";
import { onChange } from "../kit/on-change.ts";

export type Device = "keys" | "touch" | "gamepad";

/** The device that the player used last. A mouse goes with keys. */
export const deviceInUse = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");

export function watchDeviceInUse(): void {
  const note = (device: Device): void => {
    deviceInUse.value = device;
  };
  // What is typed may come from a keyboard on the screen.
  addEventListener("keydown", (event) => isTyping(event) || note("keys"), true);
  addEventListener("pointerdown", ({ pointerType }) => note(pointerType === "mouse" ? "keys" : "touch"), true);
  onChange(padPresses, () => note("gamepad"));
  // Browsers do not count a gamepad as a keyboard, so they would not show the focus.
  effect(() => {
    document.documentElement.toggleAttribute("data-gamepad", deviceInUse.value === "gamepad");
  });
}
