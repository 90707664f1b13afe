/** How the simulation's code must be written out to stay fast. */

/** Vite otherwise turns each top-level `const` into a `var`, which V8 cannot fold into the simulation's code. */
export const KEEP_CONSTANTS = { topLevelVar: false };

/** The compressor turns a function that is called from one place into a closure, which is allocated on every tick. */
export const SHORTEN_NAMES_ONLY = { minify: { compress: false, mangle: true, codegen: true } };
