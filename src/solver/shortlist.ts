import { doublings, type Filing } from "./frontier.ts";

export interface Candidate extends Readonly<Filing> {
  /** Equal for positions that are as good as the same. */
  readonly fingerprint: number;
}

/** Added to an estimate for each better candidate of the same moment that is in the same place, or the same spot. */
const CROWDING = { place: 6, spot: 20 } as const;

function countIn(counts: Map<number, number>, key: number): number {
  const before = counts.get(key) ?? 0;
  counts.set(key, before + 1);
  return before;
}

/** Picks the positions that a beam search goes on with: promising ones, but unlike each other and those picked before. */
export class Shortlist {
  private readonly picked = new Set<number>();
  private readonly spotTries = new Map<number, number>();
  private readonly boredom: number;

  /** `boredom` is added to an estimate each time the picks of its spot double. */
  constructor(boredom: number) {
    this.boredom = boredom;
  }

  choose<C extends Candidate>(candidates: readonly C[], width: number): C[] {
    const ranked = this.rank(candidates);
    const chosen: C[] = [];
    const reserves: C[] = [];
    let full = 0;
    for (const [index, candidate] of ranked.entries()) {
      // The stage that is furthest on may be a trap, so each leaves half of the room for those behind it.
      if (candidate.stage !== ranked[index - 1]?.stage) full = Math.ceil((chosen.length + width) / 2);
      (chosen.length < full ? chosen : reserves).push(candidate);
    }
    chosen.push(...reserves.slice(0, width - chosen.length));
    for (const { fingerprint, spot } of chosen) {
      this.picked.add(fingerprint);
      countIn(this.spotTries, spot);
    }
    return chosen;
  }

  /** The best first, without repeats. */
  private rank<C extends Candidate>(candidates: readonly C[]): C[] {
    const fingerprints = new Map<number, number>();
    const places = new Map<number, number>();
    const spots = new Map<number, number>();
    return [...candidates]
      .sort((a, b) => a.estimate - b.estimate)
      .filter(({ fingerprint }) => !this.picked.has(fingerprint) && countIn(fingerprints, fingerprint) === 0)
      .map((candidate) => {
        const { place, spot, estimate } = candidate;
        const crowding = CROWDING.place * countIn(places, place) + CROWDING.spot * countIn(spots, spot);
        return { candidate, rank: estimate + crowding + this.boredom * doublings(this.spotTries.get(spot) ?? 0) };
      })
      .sort((a, b) => a.candidate.stage - b.candidate.stage || a.rank - b.rank)
      .map(({ candidate }) => candidate);
  }
}
