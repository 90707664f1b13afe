import { runnerGame } from "../../games/runner.ts";
import { hostSolver } from "../worker-host.ts";
import { runnerCoach } from "./coach.ts";
import { runnerSolver } from "./solver.ts";

hostSolver(self, runnerGame, runnerSolver, runnerCoach);
