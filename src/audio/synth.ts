import type { Sound, Tone, Tune } from "./sound.ts";

const ATTACK_SECONDS = 0.004;
const SILENT = 0.001;
/** Leaves room for several tones at once. */
const HEADROOM = 0.35;
const MUSIC_LOOKAHEAD_SECONDS = 0.6;

/** Plays tones through Web Audio. It is silent until `wake` is called from a key press or a finger lifting. */
export class Synth {
  private context: AudioContext | undefined;
  private master: GainNode | undefined;
  private noise: AudioBuffer | undefined;
  private volume = 1;
  private isSuspect = false;
  private stopMusic: (() => void) | undefined;

  /** Starts audio, or restarts it after the system has interrupted or closed it. */
  wake(): void {
    if (typeof AudioContext === "undefined") return;
    if (!this.context || this.context.state === "closed" || this.isSuspect) {
      // One that is closed already refuses.
      this.context?.close().catch(() => {});
      this.isSuspect = false;
      this.context = new AudioContext();
      this.master = new GainNode(this.context, { gain: this.volume * HEADROOM });
      this.master.connect(this.context.destination);
    }
    // A refusal only means that the next tap must try again.
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }

  /** Has the next `wake` start afresh. After the app was hidden, iOS can leave audio "running" but silent. */
  renewOnWake(): void {
    this.isSuspect = true;
  }

  setVolume(volume: number): void {
    this.volume = volume;
    if (this.master) this.master.gain.value = volume * HEADROOM;
  }

  play(sound: Sound | undefined): void {
    const { context, master } = this;
    if (!sound || !master || context?.state !== "running") return;
    for (const tone of sound) this.schedule(context, master, tone, context.currentTime + (tone.delay ?? 0));
  }

  /** Loops a tune in place of any other; undefined stops it. */
  loop(tune: Tune | undefined): void {
    this.stopMusic?.();
    this.stopMusic = undefined;
    if (!tune) return;
    let output: GainNode | undefined;
    let startedAt = 0;
    let scheduled = 0;
    const scheduleAhead = (): void => {
      const { context, master } = this;
      if (!master || context?.state !== "running") return;
      if (output?.context !== context) {
        output = new GainNode(context);
        output.connect(master);
        startedAt = context.currentTime;
        scheduled = 0;
      }
      const from = Math.max(scheduled, context.currentTime - startedAt);
      scheduled = context.currentTime - startedAt + MUSIC_LOOKAHEAD_SECONDS;
      for (const tone of tune.tones) {
        const delay = tone.delay ?? 0;
        const next = delay + Math.ceil((from - delay) / tune.seconds) * tune.seconds;
        if (next < scheduled) this.schedule(context, output, tone, startedAt + next);
      }
    };
    const timer = setInterval(scheduleAhead, (MUSIC_LOOKAHEAD_SECONDS * 1000) / 3);
    this.stopMusic = () => {
      clearInterval(timer);
      output?.disconnect();
    };
  }

  private schedule(context: AudioContext, output: AudioNode, tone: Tone, at: number): void {
    const end = at + tone.seconds;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(tone.volume ?? 0.5, at + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    envelope.connect(output);
    const source =
      tone.wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: this.noiseBuffer(context), loop: true })
        : new OscillatorNode(context, { type: tone.wave });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
    if (pitched !== source) source.connect(pitched);
    pitched.connect(envelope);
    pitched.frequency.setValueAtTime(tone.pitch, at);
    if (tone.slideTo) pitched.frequency.exponentialRampToValueAtTime(tone.slideTo, end);
    source.start(at);
    source.stop(end);
  }

  private noiseBuffer({ sampleRate }: AudioContext): AudioBuffer {
    if (!this.noise) {
      this.noise = new AudioBuffer({ length: sampleRate / 2, sampleRate });
      this.noise.copyToChannel(
        Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1),
        0,
      );
    }
    return this.noise;
  }
}
