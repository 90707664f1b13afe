import { askWorker, type Reply } from "../solver/ask-worker.ts";
import type { MadeLevel, Order } from "./order.ts";

interface Delivery {
  readonly made: MadeLevel;
}

export type MakerReply = Reply<number, Delivery>;

/** `makeLevel`, off the main thread. */
export async function makeInWorker(
  createWorker: () => Worker,
  order: Order,
  onProgress: (share: number) => void,
): Promise<MadeLevel> {
  return (await askWorker<number, Delivery>(createWorker, order, onProgress)).made;
}
