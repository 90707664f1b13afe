/** Packs the small parts that load later into a few files, since each file is compressed alone and lists its own imports. */
import type { Rolldown } from "vite";
import { fileForWorkers } from "./workers.ts";

const inSource = (paths: string): RegExp => new RegExp(`/src/(${paths})`.replaceAll("/", "[\\\\/]"));

/**
 * Each group takes what it imports along, unless an earlier one has it, so no two files import each other.
 * The bundler places the rest, such as each other game.
 */
export const GROUPED_CHUNKS: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      { name: fileForWorkers, includeDependenciesRecursively: false },
      { name: "index", tags: ["$initial"] },
      {
        name: "menus",
        test: inSource("ui/(play|screens|packs|made)/|ui/games/runner/(help|endings|guide)|render/runner/overview"),
      },
      { name: "coach-notes", test: inSource("play/games/runner/coach-notes") },
      { name: "format", test: inSource("formats/runner/format") },
      { name: "importers", test: inSource("formats/runner/import/") },
      { name: "editor", test: inSource("ui/editor/|ui/games/runner/editor") },
      { name: "pits", test: inSource("ui/games/pits/app") },
      { name: "tunes", test: inSource("audio/(synth|jukebox|runner/)") },
    ],
  },
};
