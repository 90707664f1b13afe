/** Rebuilds the app's font from its glyphs: `npx tsx tools/font.ts`. */
import { writeFileSync } from "node:fs";
import { buildFont } from "./font-builder.ts";

writeFileSync(new URL("../src/ui/pixel.otf", import.meta.url), buildFont());
