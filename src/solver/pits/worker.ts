import { pitsGame } from "../../games/pits.ts";
import { hostSolver } from "../worker-host.ts";
import { pitsSolver } from "./solver.ts";

hostSolver(self, pitsGame, pitsSolver);
