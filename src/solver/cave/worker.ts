import { caveGame } from "../../games/cave.ts";
import { hostSolver } from "../worker-host.ts";
import { caveSolver } from "./solver.ts";

hostSolver(self, caveGame, caveSolver);
