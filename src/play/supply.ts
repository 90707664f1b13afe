import type { Run } from "./run.ts";

/** What a game needs in place of a pack, when its levels are made as they are wanted. */
export interface Supply {
  /** The level that follows one. It is first asked for as that one begins, so that it is ready in time. */
  levelAfter?(run: Run): Promise<Pick<Run, "place" | "level">>;
  /** Whether a game that is left before its first move is not worth listing. */
  readonly isForgottenUntouched?: boolean;
  onWin?(run: Run): void;
}
