import { PitsEvent } from "../components/pits.ts";
import { melody, pitchOf, type SoundSet, type Tone, type Tune } from "./sound.ts";

const hiss = (pitch: number, slideTo: number, seconds: number, volume: number): Tone => ({
  wave: "noise",
  pitch,
  slideTo,
  seconds,
  volume,
});
const glide = (
  wave: Tone["wave"],
  pitch: number,
  slideTo: number,
  seconds: number,
  volume: number,
  delay = 0,
): Tone => ({ wave, pitch, slideTo, seconds, volume, delay });

export const pitsSounds: SoundSet = {
  [PitsEvent.Stepped]: [hiss(900, 500, 0.04, 0.14)],
  [PitsEvent.Pushed]: [hiss(260, 180, 0.13, 0.4), glide("triangle", 110, 85, 0.11, 0.4)],
  [PitsEvent.Pulled]: [hiss(200, 320, 0.13, 0.3), glide("sine", 330, 880, 0.2, 0.35)],
  [PitsEvent.Bumped]: [glide("triangle", 120, 60, 0.07, 0.4)],
  [PitsEvent.Waited]: [glide("sine", 440, 420, 0.04, 0.12)],
  [PitsEvent.Carried]: [hiss(1400, 1100, 0.09, 0.1), glide("square", 70, 80, 0.09, 0.08)],
  [PitsEvent.BarrelPlaced]: melody("triangle", 0.07, "- G5 D6", 0.4),
  [PitsEvent.Splashed]: [hiss(2200, 500, 0.35, 0.4), glide("sine", 180, 520, 0.12, 0.35, 0.08)],
  [PitsEvent.Fell]: [glide("sine", 900, 150, 0.55, 0.3), glide("triangle", 70, 40, 0.12, 0.25, 0.6)],
  [PitsEvent.GemTaken]: melody("sine", 0.05, "E6 G6 B6 E7", 0.3),
  [PitsEvent.KeyTaken]: melody("square", 0.05, "A5 E6 A6", 0.15),
  [PitsEvent.GemOn]: [glide("sine", 440, 1320, 0.25, 0.3), glide("triangle", 660, 1980, 0.25, 0.12, 0.04)],
  [PitsEvent.GemOff]: [glide("sine", 990, 330, 0.22, 0.3)],
  [PitsEvent.ArrowLaid]: [glide("square", 520, 780, 0.06, 0.12)],
  [PitsEvent.Unlocked]: [hiss(3000, 2400, 0.03, 0.4), ...melody("square", 0.06, "- D5 A5", 0.18)],
  [PitsEvent.Refused]: melody("square", 0.06, "D3 A2", 0.15),
  [PitsEvent.SwitchPressed]: [hiss(2400, 1800, 0.03, 0.35), glide("square", 260, 170, 0.07, 0.2, 0.02)],
  [PitsEvent.SwitchReleased]: [hiss(1800, 2400, 0.03, 0.25), glide("square", 170, 260, 0.06, 0.15, 0.02)],
  [PitsEvent.SignRead]: melody("triangle", 0.06, "C5 E5", 0.3),
  [PitsEvent.Appeared]: [hiss(600, 3200, 0.4, 0.14), glide("triangle", 80, 120, 0.35, 0.2)],
  [PitsEvent.Teleported]: [glide("sine", 200, 1600, 0.14, 0.25), glide("sine", 1600, 400, 0.16, 0.2, 0.13)],
  [PitsEvent.LevelWon]: [
    ...melody("triangle", 0.11, "- - G4 B4 D5 G5 - E5 F#5 G5", 0.45),
    ...melody("sine", 0.22, "- G3 D4 C4 B3", 0.3),
  ],
};

const BEAT = 0.4;
const BEATS_A_BAR = 6;

/** Sixteen bars of a slow waltz in E minor: a held bass note, a rocking figure over it, and a sparse tune. */
const BASS = "E2 C3 G2 D3 E2 C3 A2 B2 C3 G2 A2 E2 C3 D3 B2 B2".split(" ");
const FIGURES: Readonly<Record<string, string>> = {
  E2: "- B3 E4 G4 E4 B3",
  C3: "- G3 E4 G4 E4 C4",
  G2: "- B3 D4 G4 D4 B3",
  D3: "- A3 D4 F#4 D4 A3",
  A2: "- A3 C4 E4 C4 A3",
  B2: "- F#3 B3 D4 B3 F#3",
};
const TUNE = `
  B4 - E5   G5 - E5   D5 - B4   A4 - -   B4 E5 F#5   G5 - E5   C5 E5 A4   B4 - -
  E5 G5 A5  B5 - G5   A5 E5 C5  B4 - G4  E5 - G5     F#5 D5 A4  B4 - D5   F#5 - -`;

export const pitsTune: Tune = {
  seconds: BASS.length * BEATS_A_BAR * BEAT,
  beat: BEAT,
  tones: [
    ...BASS.map((note, bar): Tone => {
      const seconds = BEATS_A_BAR * BEAT;
      return { wave: "triangle", pitch: pitchOf(note), seconds, delay: bar * seconds, volume: 0.2 };
    }),
    ...melody("sine", BEAT, BASS.map((note) => FIGURES[note]).join(" "), 0.09),
    ...melody("sine", BEAT * 2, TUNE, 0.16),
  ],
};
