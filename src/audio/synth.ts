import type { Channel, Sound, Tone } from "./sound.ts";

const ATTACK_SECONDS = 0.004;
const SILENT = 0.001;
/** Leaves room for several tones at once. */
const HEADROOM = 0.35;
/** What a held tone sinks to, as a part of its volume. */
const SUSTAIN = 0.6;
const FADE_SECONDS = 0.25;

/** Plays tones through Web Audio. It is silent until `wake` is called from a key press or a finger lifting. */
export class Synth {
  private context: AudioContext | undefined;
  private master: GainNode | undefined;
  private noise: AudioBuffer | undefined;
  private volume = 1;
  private isSuspect = false;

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

  /** Undefined while audio is asleep. */
  openChannel(): Channel | undefined {
    const { context, master } = this;
    if (!master || context?.state !== "running") return undefined;
    const output = new GainNode(context);
    output.connect(master);
    return {
      isLive: () => context === this.context && context.state === "running",
      now: () => context.currentTime,
      play: (tone, at) => this.schedule(context, output, tone, at),
      close() {
        // Cutting a wave short would click.
        output.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 6);
        setTimeout(() => output.disconnect(), FADE_SECONDS * 1000);
      },
    };
  }

  private schedule(context: AudioContext, output: AudioNode, tone: Tone, at: number): void {
    const { volume = 0.5, heldFor } = tone;
    const end = at + tone.seconds;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(volume, at + ATTACK_SECONDS);
    if (heldFor) envelope.gain.linearRampToValueAtTime(volume * SUSTAIN, at + heldFor);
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
