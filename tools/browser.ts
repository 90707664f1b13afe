/** Finds the Chromium that tests, benchmarks and screenshots run in. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

/** Chromium with no window to set up for each test, which halves their processor time. It cannot install apps. */
export const HEADLESS_SHELL = "chromium-headless-shell";
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function onPath(commands: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? onPath(COMMANDS) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ["--disable-quic", "--disable-gpu"] };
}

export function quickLaunchOptions(): LaunchOptions {
  return {
    ...launchOptions(),
    executablePath: process.env.CHROMIUM_PATH ?? onPath([HEADLESS_SHELL]) ?? findChromium(),
  };
}
