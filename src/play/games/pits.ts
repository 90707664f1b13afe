import { isAwaitingReply, PitsEvent, type PitsLevel, type PitsWorld } from "../../components/pits.ts";
import { pitsBuiltIn } from "../../formats/pits/built-in.ts";
import { pitsText } from "../../formats/pits/text.ts";
import { pitsGame } from "../../games/pits.ts";
import { BUILT_IN } from "../../library/pack.ts";
import { pitsLossCheck } from "../../solver/pits/lost.ts";
import { playerTile } from "../../systems/pits/readers.ts";
import { notesOn } from "../coach-notes.ts";
import { type Deeds, firstDeed } from "../puzzles/aid.ts";
import type { PlayRules } from "../rules.ts";

const FUTILE: readonly number[] = [PitsEvent.Bumped, PitsEvent.Refused];

/** A `*` stands for the action. */
const DEEDS: Deeds = [
  [PitsEvent.Waited, "wait a turn"],
  [PitsEvent.Pushed, "push *"],
  [PitsEvent.Pulled, "pull *"],
  [PitsEvent.GemTaken, "take the gem"],
  [PitsEvent.KeyTaken, "take the key"],
  [PitsEvent.GemOn, "use the *"],
  [PitsEvent.GemOff, "put the * away"],
  [PitsEvent.Unlocked, "use the *"],
  [PitsEvent.ArrowLaid, "step *, to lay an arrow"],
  [PitsEvent.SignRead, "read the sign"],
  [PitsEvent.SwitchPressed, "step *, to press a switch"],
  [PitsEvent.Teleported, "step *"],
  // While arrows carry something, every turn counts.
  [PitsEvent.Carried, "step *"],
];

const nameDeed = (world: PitsWorld, action: number): string | undefined =>
  firstDeed(DEEDS, world)?.replace("*", pitsGame.actions[action].replace("-", " "));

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
  aid: { lossCheck: pitsLossCheck, playerTile, nameDeed },
  endingSeconds: 1,
  stopsForResults: true,
  wasFutile: ({ events }) => events.count === 1 && FUTILE.includes(events.kind[0]),
  awaitsReply: isAwaitingReply,
  carryOnRestart: pitsGame.carryOut,
  afterLoss: () => "stay",
  lossMessage: () => "Stuck",
};
