/** Claims on games, as Web Locks, which a crashed tab gives up by itself. Over plain HTTP there are none. */
import type { Claim, Claims } from "../../play/claims.ts";

const PREFIX = "gold-runner/game/";
/** Time for the page before a reload to let go. */
const HANDOVER_MS = 400;

const locks: LockManager | undefined = navigator.locks;

function request(gameId: string, options: LockOptions): Promise<Claim | undefined> {
  return new Promise((resolve) => {
    const claim = { isHeld: true, release() {} };
    if (!locks) return resolve(claim);
    let isGranted = false;
    const hold = (lock: Lock | null): Promise<void> =>
      new Promise((release) => {
        isGranted = true;
        claim.release = release;
        resolve(lock ? claim : undefined);
        if (!lock) release();
      });
    // Once granted, it rejects when another tab steals it. Before, the browser denies locks, as it does with storage.
    locks.request(PREFIX + gameId, options, hold).catch(() => {
      claim.isHeld = !isGranted;
      resolve(claim);
    });
  });
}

export const webLocks: Claims = {
  async take(gameId, force) {
    if (force) return request(gameId, { steal: true });
    const claim = await request(gameId, { ifAvailable: true });
    if (claim) return claim;
    await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
    return request(gameId, { ifAvailable: true });
  },

  async taken() {
    const held = (await locks?.query().catch(() => undefined))?.held ?? [];
    return held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
  },
};
