import type { Channel, Sound, Tune } from "./sound.ts";

/** Notes are handed to the speaker this far ahead, by a timer, so that frames do no work for the music. */
const LOOKAHEAD_SECONDS = 0.6;
const TOP_UP_MS = 200;
/** A note that is due sooner than this could lose its attack. */
const LEAD_SECONDS = 0.03;
/** Keeps rounding from putting a note on the wrong side of the beat that it is on. */
const HAIR_SECONDS = 0.001;

/** Voices that start and stop together. */
interface Layer {
  readonly channel: Channel;
  /** The time in the tune, counting on through its repeats, up to which notes have been handed over. */
  filledTo: number;
}

/** Loops one tune at a time, with or without its lift. */
export class Jukebox {
  private tune: Tune | undefined;
  private isLifted = false;
  private main: Layer | undefined;
  private lift: Layer | undefined;
  /** When, by the speaker's clock, the tune would have begun had it never stopped. */
  private origin = 0;
  /** The time in the tune that has been reached. */
  private reached = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  /** `openChannel` gives nothing while the speaker is asleep. */
  constructor(private readonly openChannel: () => Channel | undefined) {}

  /** The tune that was playing last carries on from where it stopped. */
  play(tune: Tune): void {
    this.stop();
    if (tune !== this.tune) this.reached = 0;
    this.tune = tune;
    this.timer = setInterval(() => this.topUp(), TOP_UP_MS);
    this.topUp();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.silence();
  }

  /** The lift joins on the next beat, and fades at once. It costs nothing to say the same again. */
  setLifted(isLifted: boolean): void {
    if (isLifted === this.isLifted) return;
    this.isLifted = isLifted;
    this.lift?.channel.close();
    this.lift = undefined;
    if (this.timer !== undefined) this.topUp();
  }

  private silence(): void {
    for (const layer of [this.main, this.lift]) layer?.channel.close();
    this.main = this.lift = undefined;
  }

  private topUp(): void {
    const { tune } = this;
    if (!tune) return;
    if (!this.main?.channel.isLive()) {
      this.silence();
      this.reached = Math.floor((this.reached + HAIR_SECONDS) / tune.beat) * tune.beat;
      this.main = this.layerFrom(this.reached);
      if (!this.main) return;
      this.origin = this.main.channel.now() + LEAD_SECONDS - this.reached;
    }
    const now = this.main.channel.now() - this.origin;
    this.reached = Math.max(this.reached, now);
    this.fill(this.main, tune.tones, tune.seconds, now);
    if (!this.isLifted || !tune.lift) return;
    this.lift ??= this.layerFrom(Math.ceil((now + LEAD_SECONDS - HAIR_SECONDS) / tune.beat) * tune.beat);
    if (this.lift) this.fill(this.lift, tune.lift, tune.seconds, now);
  }

  private layerFrom(time: number): Layer | undefined {
    const channel = this.openChannel();
    return channel && { channel, filledTo: time - HAIR_SECONDS };
  }

  /** Notes that a late timer has missed are left out, and not played in a heap. */
  private fill(layer: Layer, tones: Sound, loopSeconds: number, now: number): void {
    const from = Math.max(layer.filledTo, now);
    layer.filledTo = Math.max(from, now + LOOKAHEAD_SECONDS);
    for (const tone of tones) {
      const delay = tone.delay ?? 0;
      const next = delay + Math.ceil((from - delay) / loopSeconds) * loopSeconds;
      if (next < layer.filledTo) layer.channel.play(tone, this.origin + next);
    }
  }
}
