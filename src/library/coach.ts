import { signal } from "@preact/signals-core";
import { DEFAULT_SEED, type Level } from "../engine/game.ts";
import { verifyWin, type Win } from "../engine/replay.ts";
import { parseScript, totalTicks } from "../engine/script.ts";
import { type GameLevels, identityOf } from "./game-levels.ts";
import type { Pack } from "./pack.ts";

/** The coach's recorded route through each built-in level. They are loaded when wanted, and unknown until then. */
export class Coach {
  private readonly routes = signal<ReadonlyMap<string, string>>(new Map());

  constructor(
    private readonly levels: GameLevels,
    private readonly builtIn: Pack,
  ) {}

  /** If they cannot be fetched, they stay unknown. */
  async load(): Promise<void> {
    if (this.routes.peek().size > 0) return;
    const scripts = await this.levels.loadCoachRoutes?.().catch(() => undefined);
    if (scripts) this.routes.value = new Map(scripts.map((script, index) => [this.builtIn.places[index].key, script]));
  }

  /** By a level's identity. */
  ticksFor(key: string): number | undefined {
    const script = this.routes.value.get(key);
    return script === undefined ? undefined : totalTicks(parseScript(this.levels.game, script));
  }

  /** Undefined if there is none, or it does not win from this seed. */
  winOf(level: Level, seed = DEFAULT_SEED): Win | undefined {
    const moves = this.routes.value.get(identityOf(this.levels, level));
    return moves === undefined ? undefined : verifyWin(this.levels.game, level, { seed, moves });
  }
}
