/** sirv, kept alive through the requests that it would throw on or leak for. */
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import sirv from "sirv";

const HASHED_ASSET = /^\/assets\/.+-[\w-]{8}\.\w+$/;

/** Anything without a hash in its name must be asked for each time, or an update would go unseen. */
function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader("Cache-Control", HASHED_ASSET.test(path) ? "public, max-age=31536000, immutable" : "no-cache");
}

/** sirv gets only these ranges right. HTTP lets a server answer any other with the whole file. */
function isPlainRange(range: string): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(range) ?? [];
  return first !== undefined && (last === "" || Number(last) >= Math.max(1, Number(first)));
}

/** `pipe` leaves a file open when its reader goes, and nobody listening when it cannot be read. */
function tieToConnection(file: Readable, { socket }: IncomingMessage): void {
  const close = (): unknown => file.destroy();
  socket.setMaxListeners(0).once("close", close);
  file.once("close", () => socket.off("close", close)).once("error", () => socket.destroy());
}

export function staticFiles(folder: string): RequestListener {
  // `dev` looks at the disk for each request, so the app can be rebuilt while it is being served.
  const send = sirv(folder, { dev: true, etag: true, gzip: true, setHeaders });
  return (request, response) => {
    if (!isPlainRange(request.headers.range ?? "")) delete request.headers.range;
    response.once("pipe", (file) => tieToConnection(file, request));
    try {
      send(request, response);
    } catch {
      // A rebuild can take a file away between sirv's finding it and measuring it.
      response.destroy();
    }
  };
}
