import { CaveEvent, type CaveLevel, type CaveWorld } from "../../components/cave.ts";
import { caveBuiltIn } from "../../formats/cave/built-in.ts";
import { caveFormat } from "../../formats/cave/format.ts";
import { caveGame, caveTally } from "../../games/cave.ts";
import { isBlocked } from "../../systems/cave/walk.ts";
import type { PlayRules } from "../rules.ts";

export const caveRules: PlayRules<CaveLevel, CaveWorld> = {
  game: caveGame,
  title: "Cave-In",
  files: { format: caveFormat, loadFormat: async () => caveFormat, builtIn: caveBuiltIn.text },
  openLevels: "reached",
  takeBack: "undo",
  stopsForResults: true,
  isBlocked,
  wasFutile: ({ events }) => events.count === 1 && events.kind[0] === CaveEvent.NoDynamite,
  afterLoss: () => "stay",
  lossMessage: () => "You blew up the gold!",
  scoreOf: (world) => caveTally(world).score,
};
