/** How the simulation's code must be written out to stay fast. */
import type { BuildOptions } from "vite";

/** Vite otherwise turns each top-level `const` into a `var`, which V8 cannot fold into the simulation's code. */
export const KEEP_CONSTANTS = { topLevelVar: false };

/**
 * Minifiers turn a function that is called from one place into a closure, which is then allocated on every tick.
 * Terser can be told not to.
 */
export const KEEP_FUNCTIONS: BuildOptions = {
  minify: "terser",
  terserOptions: { ecma: 2020, safari10: false, compress: { reduce_funcs: false, inline: 1, passes: 2 } },
};
