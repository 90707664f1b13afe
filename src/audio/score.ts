/** Music as it is written down, and how it becomes tones. */
import { pitchOf, type Tone, type Tune } from "./sound.ts";

/** A tone that lacks what the music supplies. With `seconds` it is struck and rings that long; without, it is held. */
export type Instrument = Pick<Tone, "wave" | "volume"> & Partial<Pick<Tone, "pitch" | "slideTo" | "seconds">>;

export interface Voice {
  readonly instrument: Instrument;
  /**
   * Bars, parted by `|` or a new line, which repeat to the end of the score. A step is a note (`F#4`), a degree of the
   * scale counted from the bar's root (`1`, `5`, `10`), a stroke on a drum (`x`), a rest (`-`), or `.` to hold on.
   */
  readonly bars: string;
  /** In place of the score's. */
  readonly stepsABeat?: number;
  readonly octavesUp?: number;
}

export interface Score {
  /** Its seven notes, from the keynote. */
  readonly scale: string;
  readonly beatsAMinute: number;
  readonly beatsABar: number;
  readonly stepsABeat: number;
  /** The root of each bar's chord. */
  readonly roots: string;
  readonly voices: readonly Voice[];
  readonly lift: readonly Voice[];
}

const LETTERS = "CDEFGAB";
/** The part of a held note that sounds in full. The rest dies away, so that a repeated note is heard twice. */
const HELD_PART = 0.7;
const RELEASE_SECONDS = 0.12;

export const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

export const barsOf = ({ bars }: Voice): string[][] => bars.trim().split(/[|\n]/).map(wordsOf);

function noteAbove(root: string, degree: number, scale: string): string {
  const place = LETTERS.indexOf(root[0]) + degree - 1;
  const name = wordsOf(scale).find((note) => note[0] === LETTERS[place % LETTERS.length]);
  return `${name}${Number(root.at(-1)) + Math.floor(place / LETTERS.length)}`;
}

function tonesOf(score: Score, voice: Voice): Tone[] {
  const { instrument, stepsABeat = score.stepsABeat, octavesUp = 0 } = voice;
  const stepSeconds = 60 / score.beatsAMinute / stepsABeat;
  const bars = barsOf(voice);
  const steps = wordsOf(score.roots).flatMap((root, bar) =>
    bars[bar % bars.length].map((step) => (Number(step) ? noteAbove(root, Number(step), score.scale) : step)),
  );
  return steps.flatMap((step, start) => {
    if (step === "-" || step === ".") return [];
    let end = start + 1;
    while (steps[end] === ".") end++;
    const length = (end - start) * stepSeconds;
    const envelope = instrument.seconds ? {} : { heldFor: length * HELD_PART };
    const pitch = instrument.pitch ?? pitchOf(step) * 2 ** octavesUp;
    return { seconds: length + RELEASE_SECONDS, ...instrument, ...envelope, pitch, delay: start * stepSeconds };
  });
}

export function tuneOf(score: Score): Tune {
  const beat = 60 / score.beatsAMinute;
  const play = (voices: readonly Voice[]): Tone[] => voices.flatMap((voice) => tonesOf(score, voice));
  return {
    seconds: wordsOf(score.roots).length * score.beatsABar * beat,
    beat,
    tones: play(score.voices),
    lift: play(score.lift),
  };
}
