import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Jukebox } from "../../src/audio/jukebox.ts";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const notes = (names, apart) => Array.from(names, (name, index) => ({ name, delay: index * apart }));
const TUNE = { seconds: 2, beat: 0.5, tones: notes("abcd", 0.5), lift: notes("12345678", 0.25) };
const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);

/** A jukebox on a speaker that notes what it sounds. */
function listen() {
  const now = () => Date.now() / 1000;
  const speaker = { isAwake: true };
  const played = [];
  const jukebox = new Jukebox(() => {
    if (!speaker.isAwake) return undefined;
    const channel = {
      closedAt: Number.POSITIVE_INFINITY,
      isLive: () => speaker.isAwake,
      now,
      play: ({ name }, at) => played.push({ name, at, channel }),
      close: () => Object.assign(channel, { closedAt: now() }),
    };
    return channel;
  });
  const sounded = () =>
    played.filter(({ at, channel }) => at < Math.min(now(), channel.closedAt)).sort((a, b) => a.at - b.at);
  const heard = (pattern = /./) =>
    sounded()
      .flatMap(({ name }) => name.match(pattern) ?? [])
      .join("");
  return { jukebox, speaker, sounded, heard };
}

test("the lift joins on the next beat and leaves when told, while the tune goes round unbroken", () => {
  const { jukebox, sounded, heard } = listen();
  jukebox.play(TUNE);
  pass(0.6);
  jukebox.setLifted(true);
  pass(1.8);
  jukebox.setLifted(false);
  pass(2);
  expect([heard(/[a-d]/), heard(/\d/)]).toEqual(["abcdabcda", "567812"]);
  const timeOf = (wanted) => sounded().find(({ name }) => name === wanted).at;
  expect(timeOf("5")).toBe(timeOf("c"));
});

test("a stopped tune takes up its beat again, still lifted, and another starts from the top", () => {
  const { jukebox, heard } = listen();
  jukebox.setLifted(true);
  jukebox.play(TUNE);
  pass(1.25);
  jukebox.stop();
  pass(10);
  expect([heard(/[a-d]/), heard(/\d/), vi.getTimerCount()]).toEqual(["abc", "12345", 0]);
  jukebox.play(TUNE);
  pass(0.7);
  jukebox.play({ ...TUNE });
  pass(0.1);
  expect([heard(/[a-d]/), heard(/\d/)]).toEqual(["abccda", "123455671"]);
});

test("a tune waits for the speaker to wake, and outlasts an interruption", () => {
  const { jukebox, speaker, heard } = listen();
  speaker.isAwake = false;
  jukebox.play(TUNE);
  for (const isAwake of [false, true, false, true]) {
    speaker.isAwake = isAwake;
    pass(1);
  }
  expect(heard()).toBe("abbc");
});
