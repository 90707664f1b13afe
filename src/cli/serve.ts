import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { InputError } from "../engine/input-error.ts";
import { type Arguments, type Command, Exit, type Io, wholeNumber } from "./command.ts";
import { causeOf } from "./files.ts";
import { staticFiles } from "./static-files.ts";

/** A browser keeps saves by host and port, so a busy port is an error and no other is tried. */
const DEFAULT_PORT = 1983;
const DEFAULT_HOST = "127.0.0.1";

/** A server that listens everywhere is at this computer's own address, and at those that a phone can use. */
function urlsOf({ address, port }: AddressInfo, host: string): string[] {
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  const hosts = ["0.0.0.0", "::"].includes(address) ? [DEFAULT_HOST, ...outward.map((each) => each.address)] : [host];
  return hosts.map((name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`);
}

async function serve(args: Arguments, io: Io): Promise<number> {
  const port = wholeNumber(args, "port", 0, 65535) ?? DEFAULT_PORT;
  // Node would take an empty host to mean every address.
  const host = args.options.get("host") || DEFAULT_HOST;
  if (!existsSync(join(io.appFolder, "index.html"))) {
    throw new InputError(`The app is not built in ${io.appFolder}; run npm run build first.`);
  }
  const server = createServer(staticFiles(io.appFolder));
  try {
    await once(server.listen({ port, host, signal: io.signal }), "listening");
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isBusy) throw new InputError(`Port ${port} is already in use; choose another with --port.`);
    throw new InputError(`Cannot serve on ${host}, port ${port}: ${causeOf(error)}.`);
  }
  const closed = once(server, "close");
  for (const url of urlsOf(server.address() as AddressInfo, host)) await io.print(`Gold Runner is at ${url}`);
  await closed;
  return Exit.Success;
}

export const serveCommand: Command = {
  name: "serve",
  summary: "Serves the built app until Ctrl-C, and prints its URL.",
  takesFile: false,
  options: {
    port: { value: "N", help: `0 picks a free one (default: ${DEFAULT_PORT})` },
    host: { value: "H", help: `0.0.0.0 lets a phone on the same network in (default: ${DEFAULT_HOST})` },
  },
  run: serve,
};
