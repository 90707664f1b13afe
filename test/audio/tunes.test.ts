import { describe, expect, test } from "vitest";
import { chapterTune, SCORES } from "../../src/audio/runner/tunes.ts";
import { runnerSounds } from "../../src/audio/runner.ts";
import { barsOf, tuneOf, wordsOf } from "../../src/audio/score.ts";
import { pitchOf } from "../../src/audio/sound.ts";
import { RunnerEvent } from "../../src/components/runner.ts";
import { CHAPTER_NAMES } from "../../src/render/runner/chapters.ts";

/** Semitones above C, in any octave. */
const classOf = (pitch) => Math.round(12 * Math.log2(pitch / pitchOf("C0"))) % 12;

test("a score's notes, degrees, holds and rests become tones", () => {
  const instrument = { wave: "sine", volume: 0.1 };
  const { seconds, tones } = tuneOf({
    scale: "G A B C D E F#",
    beatsAMinute: 60,
    beatsABar: 2,
    stepsABeat: 2,
    roots: "G2 D3",
    voices: [{ instrument, bars: "3 . - A4" }],
    lift: [],
  });
  expect(seconds).toBe(4);
  expect(tones.map(({ pitch }) => pitch)).toEqual(["B2", "A4", "F#3", "A4"].map(pitchOf));
  expect(tones.map(({ delay }) => delay)).toEqual([0, 1.5, 2, 3.5]);
  expect(tones[0].heldFor).toBe(2 * tones[1].heldFor);
});

test("each chapter has a key and a tempo of its own", () => {
  expect(new Set(SCORES.map(({ scale }) => scale[0])).size).toBe(CHAPTER_NAMES.length);
  expect(new Set(SCORES.map(({ beatsAMinute }) => beatsAMinute)).size).toBe(CHAPTER_NAMES.length);
});

describe.each(CHAPTER_NAMES.map((name, chapter) => [name, SCORES[chapter], chapterTune(chapter)]))(
  "%s",
  (_, score, tune) => {
    const [roots, scale] = [wordsOf(score.roots), wordsOf(score.scale)];
    const melody = barsOf(score.voices[0]);
    const pitched = [...tune.tones, ...tune.lift].filter(({ wave, slideTo }) => wave !== "noise" && !slideTo);

    test("every bar adds up, and every voice ends with the last", () => {
      for (const voice of [...score.voices, ...score.lift]) {
        const steps = score.beatsABar * (voice.stepsABeat ?? score.stepsABeat);
        expect(barsOf(voice).filter((bar) => bar.length !== steps)).toEqual([]);
        expect(roots.length % barsOf(voice).length).toBe(0);
      }
    });

    test("the melody runs for 16 bars or more before it repeats", () => {
      expect(melody.length).toBe(roots.length);
      expect(melody.length).toBeGreaterThanOrEqual(16);
      expect(melody.slice(0, melody.length / 2)).not.toEqual(melody.slice(melody.length / 2));
    });

    test("it starts on its keynote, and uses all of its key and nothing else", () => {
      expect(roots[0].slice(0, -1)).toBe(scale[0]);
      const key = scale.map((note) => classOf(pitchOf(`${note}4`)));
      expect(new Set(pitched.map(({ pitch }) => classOf(pitch)))).toEqual(new Set(key));
    });

    test("each bar of the melody starts on a note of its chord", () => {
      const degreeOf = (note) => scale.indexOf(note.slice(0, -1));
      const above = melody.map(([first], bar) => (degreeOf(first) - degreeOf(roots[bar]) + 7) % 7);
      expect(above.filter((steps) => ![0, 2, 4].includes(steps))).toEqual([]);
    });

    test("no note is half as loud as a piece of gold", () => {
      const loudest = (tones) => Math.max(...tones.map(({ volume }) => volume));
      expect(loudest([...tune.tones, ...tune.lift])).toBeLessThan(loudest(runnerSounds[RunnerEvent.GoldTaken]) / 2);
    });
  },
);
