import type { MakerReply } from "./client.ts";
import { makeLevel } from "./maker.ts";
import type { Order } from "./order.ts";

const reply = (message: MakerReply): void => self.postMessage(message);

self.onmessage = ({ data: order }: MessageEvent<Order>): void =>
  reply({ kind: "result", made: makeLevel(order, (progress) => reply({ kind: "progress", progress })) });
