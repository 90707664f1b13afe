/** One tab owns a game. These say which. */

export interface Claim {
  /** False once another tab has taken the game. */
  readonly isHeld: boolean;
  release(): void;
}

export interface Claims {
  /** Resolves to undefined if another tab has the game, unless it is taken by `force`. */
  take(gameId: string, force: boolean): Promise<Claim | undefined>;
  /** The games that any tab has. */
  taken(): Promise<string[]>;
}
