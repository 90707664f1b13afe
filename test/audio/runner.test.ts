import { expect, test } from "vitest";
import { runnerSounds } from "../../src/audio/runner.ts";
import { RunnerEvent } from "../../src/components/runner.ts";

const most = (kind, field) => Math.max(...runnerSounds[kind].map((tone) => tone[field]));
const allBut = (kind) => Object.values(RunnerEvent).filter((other) => other !== kind);

test.each(Object.entries(RunnerEvent))("%s has a short, audible sound", (_, kind) => {
  expect(runnerSounds[kind].length).toBeGreaterThan(0);
  for (const { pitch, seconds, delay = 0 } of runnerSounds[kind]) {
    expect(pitch).toBeGreaterThan(80);
    expect(delay + seconds).toBeLessThan(1.3);
  }
});

test("the hidden ladder's tone is the highest, and a step is the quietest", () => {
  const { LadderShown, RunnerStepped } = RunnerEvent;
  for (const kind of allBut(LadderShown)) expect(most(kind, "pitch")).toBeLessThan(most(LadderShown, "pitch"));
  for (const kind of allBut(RunnerStepped)) expect(most(kind, "volume")).toBeGreaterThan(most(RunnerStepped, "volume"));
});
