import { isDirection } from "../../engine/game.ts";
import type { PressTarget } from "../../input/bindings.ts";
import { isLeaning } from "../../input/controls.ts";
import { ECHO_AFTER_MS, ECHO_EVERY_MS } from "../../play/attempt.ts";
import type { Session } from "../../play/session.ts";
import type { Lens } from "./lens.ts";

/** Hands each press to whoever it is for: the lens, the screen, or else the game. */
export class CommandRouter implements PressTarget {
  /** What the screen itself does, by command. */
  screen: Readonly<Record<string, () => void>> = {};
  private echo: { readonly source: string; readonly timer: number } | undefined;

  constructor(
    private readonly session: Session,
    private readonly lens: Lens,
  ) {}

  press(source: string, command: string, echoMs = ECHO_AFTER_MS): void {
    const { session, lens } = this;
    if (isLeaning(command) && !session.rules.createSteering) return;
    this.stopEcho();
    if (session.attempt.paused || session.closed) return;
    if (command !== "pause" && lens.intercept?.(command)) {
      if (!isDirection(session.rules.game.actions.indexOf(command))) return;
      this.echo = { source, timer: window.setTimeout(() => this.press(source, command, ECHO_EVERY_MS), echoMs) };
    } else if (Object.hasOwn(this.screen, command)) this.screen[command]();
    else session.send({ type: "press", source, control: command });
  }

  release(source: string): void {
    if (source === this.echo?.source) this.stopEcho();
    this.session.send({ type: "release", source });
  }

  readonly tap = (command: string): void => {
    this.press("tap", command);
    this.release("tap");
  };

  private stopEcho(): void {
    clearTimeout(this.echo?.timer);
    this.echo = undefined;
  }
}
