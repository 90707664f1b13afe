import { minifySync, type Plugin } from "vite";

/**
 * In place of Vite's own minifying. Its compressor turns a function that is called from one place into a closure,
 * which is then allocated on every tick. So the chunks that `isHot` picks only have their names shortened.
 */
export function minifyScripts(isHot: (chunkName: string) => boolean): Plugin {
  return {
    name: "minify-scripts",
    apply: "build",
    config: () => ({ build: { minify: false, cssMinify: true, rolldownOptions: { output: { minify: false } } } }),
    renderChunk: {
      order: "post",
      handler(source, { name, fileName }) {
        const compress = !isHot(name) && { target: "es2022" };
        const { code, errors } = minifySync(fileName, source, { module: true, compress });
        return errors.length > 0 ? this.error(errors[0].message) : code;
      },
    },
  };
}

/** Vite otherwise turns each top-level `const` into a `var`, which V8 cannot fold into the simulation's code. */
export const KEEP_CONSTANTS = { topLevelVar: false };
