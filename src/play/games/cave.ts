import { CaveEvent, type CaveLevel, type CaveWorld } from "../../components/cave.ts";
import { caveBuiltIn, deepCaves } from "../../formats/cave/built-in.ts";
import { caveFormat } from "../../formats/cave/format.ts";
import { caveGame, caveTally } from "../../games/cave.ts";
import { BUILT_IN, SECOND_CAMPAIGN } from "../../library/pack.ts";
import { caveLossCheck } from "../../solver/cave/lost.ts";
import { isBlocked } from "../../systems/cave/walk.ts";
import { notesOn } from "../coach-notes.ts";
import { type Deeds, firstDeed } from "../puzzles/aid.ts";
import type { PlayRules } from "../rules.ts";

const DEEDS: Deeds = [
  [CaveEvent.GoldTaken, "take the nugget"],
  [CaveEvent.DynamiteTaken, "take the dynamite"],
  [CaveEvent.Blasted, "blast at the cross"],
];

export const caveRules: PlayRules<CaveLevel, CaveWorld> = {
  game: caveGame,
  title: "Cave-In",
  files: {
    format: caveFormat,
    loadFormat: async () => caveFormat,
    builtIn: caveBuiltIn.text,
    secondCampaign: { name: "Deep caves", followsFirst: true, load: async () => deepCaves.text },
  },
  loadCoachNotes: async () => ({ [BUILT_IN]: notesOn(caveBuiltIn.wins), [SECOND_CAMPAIGN]: notesOn(deepCaves.wins) }),
  openLevels: "reached",
  takeBack: "undo",
  aid: {
    lossCheck: caveLossCheck,
    playerTile: ({ components: { Position }, miner }) => ({ x: Position.x[miner], y: Position.y[miner] }),
    nameDeed: (world) => firstDeed(DEEDS, world),
  },
  stopsForResults: true,
  isBlocked,
  wasFutile: ({ events }) => events.count === 1 && events.kind[0] === CaveEvent.NoDynamite,
  afterLoss: () => "stay",
  lossMessage: () => "You blew up the gold!",
  scoreOf: (world) => caveTally(world).score,
};
