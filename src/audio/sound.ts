/** One note, or burst of noise, that starts sharply and dies away. */
export interface Tone {
  readonly wave: "square" | "triangle" | "sawtooth" | "sine" | "noise";
  /** In hertz; for noise, the middle of its band. */
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly slideTo?: number;
  readonly seconds: number;
  /** Seconds for which it keeps most of its volume before it dies away. */
  readonly heldFor?: number;
  /** Seconds after the sound begins. */
  readonly delay?: number;
  /** From 0 to 1; 0.5 if left out. */
  readonly volume?: number;
}

export type Sound = readonly Tone[];

/** A game's sounds, by event kind. */
export type SoundSet = Readonly<Record<number, Sound>>;

/** A looping piece of music. */
export interface Tune {
  readonly seconds: number;
  /** In seconds. It is taken up again, and lifted, on a beat. */
  readonly beat: number;
  readonly tones: Sound;
  /** Further voices, for when the level's end is in sight. */
  readonly lift?: Sound;
}

/** A way to the speaker for tones that may have to stop together. Times are in seconds, by the speaker's clock. */
export interface Channel {
  /** False once the system has interrupted the speaker, or it has been replaced. */
  isLive(): boolean;
  now(): number;
  play(tone: Tone, at: number): void;
  /** Fades out what is sounding, and what was to come. */
  close(): void;
}

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

/** The pitch of a note such as `A4` or `F#3`. */
export function pitchOf(note: string): number {
  const semitones = SEMITONES_FROM_A[note[0]] + (note[1] === "#" ? 1 : 0) + (Number(note.at(-1)) - 4) * 12;
  return 440 * 2 ** (semitones / 12);
}

/** Notes a beat apart, such as `C4 E4 - G4`, where `-` is a rest. */
export function melody(wave: Tone["wave"], beat: number, notes: string, volume = 0.5): Tone[] {
  const beats = notes.trim().split(/\s+/);
  return beats.flatMap((note, index) =>
    note === "-" ? [] : [{ wave, pitch: pitchOf(note), seconds: beat * 1.8, delay: index * beat, volume }],
  );
}
