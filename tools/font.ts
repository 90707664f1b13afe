/** Rebuilds the app's font from its glyphs: `npx tsx tools/font.ts`. */
import { writeFileSync } from "node:fs";
import { compress } from "wawoff2";
import { buildFont } from "./font-builder.ts";

writeFileSync(new URL("../src/ui/pixel.woff2", import.meta.url), await compress(buildFont()));
