import type { PitsLevel } from "../../components/pits.ts";
import { bodyOf } from "./body.ts";
import { quote } from "./quoting.ts";

export const writeLevels = (levels: readonly PitsLevel[]): string =>
  levels.map((level) => `; ${quote(level.name)}\n${bodyOf(level)}`).join("\n");
