/** How to tell other programs' files. Their readers are loaded when they are wanted. */
import type { RunnerLevel } from "../../components/runner.ts";
import type { Importer, SourceFile } from "../level-format.ts";
import { headOf } from "../text-file.ts";
import { isNotText } from "../unsupported.ts";
import { APPLE_BYTES, COMMODORE_SIZES } from "./import/disk-sizes.ts";

/** Only our own format has the start in a bare row, so a file with one is ours, whatever its notes quote. */
const hasOwnRows = (text: string): boolean => /^(?=[^&\n]*&)[.#@H\-S$X&0 …]+$/im.test(text);

const textLike =
  (pattern: RegExp) =>
  ({ text, isBinary }: SourceFile): boolean =>
    !isBinary && pattern.test(text) && !hasOwnRows(text);

export const runnerImporters: readonly Importer<RunnerLevel>[] = [
  {
    name: "XScavenger",
    recognises: ({ bytes, isBinary }) => headOf(bytes).startsWith("SCAV") && (isBinary || bytes.length < 8),
    load: () => import("./import/scavenger.ts"),
  },
  {
    name: "Total Recall backup",
    recognises: ({ text }) => /^LODE RUNNER WEB GAME\./m.test(text),
    load: () => import("./import/total-recall.ts"),
  },
  {
    name: "KGoldrunner game",
    recognises: textLike(/^\/\/ (G\d+ [A-Z] |L\d+ *\n(\/\/ \..*\n){0,9}\/\/ {2}[ MXFHZTNER]{28})/m),
    load: () => import("./import/kgoldrunner.ts"),
  },
  {
    name: "Quoted rows (JavaScript or JSON)",
    recognises: textLike(/["'“][ .#@H\-S$X&0]{20,48}["'”]/),
    load: () => import("./import/quoted-rows.ts"),
  },
  {
    name: "VGLC level",
    recognises: textLike(/^ *(?=[.#-]*[bBGEM])[.bB#\-GEM]{32} *$/m),
    load: () => import("./import/vglc.ts"),
  },
  {
    name: "Apple II disk",
    recognises: (file) => isNotText(file) && file.bytes.length === APPLE_BYTES && !/\.d64$/i.test(file.name),
    load: () => import("./import/apple-disk.ts"),
  },
  {
    name: "Commodore 64 disk",
    recognises: (file) => isNotText(file) && COMMODORE_SIZES.includes(file.bytes.length),
    load: () => import("./import/commodore-disk.ts"),
  },
  {
    name: "Disk image",
    recognises: ({ isBinary, text }) => isBinary || text.startsWith("\xff\xff"),
    load: () => import("./import/odd-disk.ts"),
  },
];
