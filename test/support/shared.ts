import { existsSync, readFileSync } from "node:fs";

const folder = new URL("../../../shared/levels/", import.meta.url);

/** Other people's level collections live beside the checkout. Tests that need them use `skipIf(!hasOutsideLevels)`. */
export const hasOutsideLevels = existsSync(folder);

export const readOutsideFile = (path) => readFileSync(new URL(path, folder));
