import { expect, test, vi } from "vitest";
import { defaultStart } from "../../src/engine/game.ts";
import { formatScript } from "../../src/engine/script.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { findRouteInWorker, solveInWorker } from "../../src/solver/client.ts";
import { runnerCoach } from "../../src/solver/runner/coach.ts";
import { runnerSolver } from "../../src/solver/runner/solver.ts";
import { hostSolver } from "../../src/solver/worker-host.ts";
import { levelFrom, start } from "../support/runner.ts";

const MAP = "@@@S &.$S";
const REQUEST = { level: levelFrom(MAP), start: defaultStart(runnerGame), seconds: 50 };

/** Runs the real host, with messages copied and delayed as a browser would. */
function fakeWorker(solver = runnerSolver, coach = runnerCoach) {
  const scope = { postMessage: (data) => worker.onmessage({ data: structuredClone(data) }) };
  const deliver = (data) => {
    try {
      if (worker.terminate.mock.calls.length === 0) scope.onmessage({ data });
    } catch ({ message }) {
      worker.onerror({ message });
    }
  };
  const worker = { terminate: vi.fn(), postMessage: (data) => setTimeout(deliver, 0, structuredClone(data)) };
  hostSolver(scope, runnerGame, solver, coach);
  return worker;
}

const ask = (worker, request, signal = new AbortController().signal, onProgress = () => {}) =>
  solveInWorker(() => worker, request, onProgress, signal);

test("it solves from the position sent, then ends the worker", async () => {
  const game = start(MAP);
  game.play("right:27");
  const worker = fakeWorker();
  const moves = await ask(worker, { ...REQUEST, bytes: game.world.bytes });
  expect(formatScript(runnerGame, moves)).toBe("right:12 up:12");
  expect(worker.terminate).toHaveBeenCalledOnce();
});

test("progress is passed on, and finding no win is not an error", async () => {
  const progress = { seconds: 0.2, states: 9, goalsLeft: 1 };
  const worker = fakeWorker({ solve: (_level, _world, { onProgress }) => onProgress(progress) });
  const onProgress = vi.fn();
  expect(await ask(worker, REQUEST, undefined, onProgress)).toBeUndefined();
  expect(onProgress.mock.calls).toEqual([[progress]]);
});

test("an abort ends the worker, and rejects with its reason", async () => {
  const controller = new AbortController();
  const worker = fakeWorker();
  const result = ask(worker, REQUEST, controller.signal);
  controller.abort("cancelled");
  await expect(result).rejects.toBe("cancelled");
  expect(worker.terminate).toHaveBeenCalledOnce();
});

test("no worker is made for a signal that is already aborted", async () => {
  const createWorker = vi.fn();
  await expect(solveInWorker(createWorker, REQUEST, () => {}, AbortSignal.abort("late"))).rejects.toBe("late");
  expect(createWorker).not.toHaveBeenCalled();
});

test("an error in the worker rejects", async () => {
  const worker = fakeWorker();
  await expect(ask(worker, { ...REQUEST, bytes: new Uint8Array(4) })).rejects.toThrow(/not from this level/);
  expect(worker.terminate).toHaveBeenCalledOnce();
});

const askRoute = (worker, request, onProgress = () => {}) =>
  findRouteInWorker(() => worker, request, onProgress, new AbortController().signal);

test.each([
  [MAP, true, true, "right:39 wait:12 up:15"],
  [MAP, false, false, "right:39 up:12"],
  ["@@@@S 0&.$S", true, false, "right:39 up:12"],
])("on %s with coach %s, the route says whether it is the coach's", async (map, coach, isCoached, script) => {
  const route = await askRoute(fakeWorker(), { ...REQUEST, level: levelFrom(map), coach });
  expect([route.isCoached, formatScript(runnerGame, route.moves)]).toEqual([isCoached, script]);
});

test("the tight search gets the time that the coach leaves, and its progress follows on", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  const spendsAll = {
    solve(_level, _world, { seconds, onProgress }) {
      now += seconds * 1000;
      onProgress({ seconds, states: 100, goalsLeft: 1 });
    },
  };
  const reports = [];
  const request = { ...REQUEST, seconds: 10, coach: true };
  const route = await askRoute(fakeWorker(spendsAll, spendsAll), request, (report) => reports.push(report));
  clock.mockRestore();
  expect(route).toBeUndefined();
  expect(reports).toMatchObject([
    { seconds: 7, states: 100 },
    { seconds: 10, states: 200 },
  ]);
});
