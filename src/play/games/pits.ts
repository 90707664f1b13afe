import { isAwaitingReply, PitsEvent, type PitsLevel, type PitsWorld } from "../../components/pits.ts";
import { pitsBuiltIn } from "../../formats/pits/built-in.ts";
import { pitsText } from "../../formats/pits/text.ts";
import { pitsGame } from "../../games/pits.ts";
import { BUILT_IN } from "../../library/pack.ts";
import { notesOn } from "../coach-notes.ts";
import type { PlayRules } from "../rules.ts";

const FUTILE: readonly number[] = [PitsEvent.Bumped, PitsEvent.Refused];

export const pitsRules: PlayRules<PitsLevel, PitsWorld> = {
  game: pitsGame,
  title: "Puzzle Pits",
  files: {
    format: pitsText,
    loadFormat: async () => (await import("../../formats/pits/format.ts")).pitsFormat,
    builtIn: pitsBuiltIn.text,
  },
  loadCoachNotes: async () => ({ [BUILT_IN]: notesOn(pitsBuiltIn.wins) }),
  openLevels: "all",
  takeBack: "undo",
  endingSeconds: 1,
  stopsForResults: true,
  wasFutile: ({ events }) => events.count === 1 && FUTILE.includes(events.kind[0]),
  awaitsReply: isAwaitingReply,
  carryOnRestart: pitsGame.carryOut,
  afterLoss: () => "stay",
  lossMessage: () => "Stuck",
};
