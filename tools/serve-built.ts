import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export interface Served {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs a built `gold-runner serve` on a free port. */
export async function serveBuilt(command = "dist/cli/gold-runner.js", cwd?: string): Promise<Served> {
  const server = spawn(process.execPath, [command, "serve", "--port", "0"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const stop = async (): Promise<void> => {
    server.kill();
    await exited;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url, stop };
  }
  throw new Error(`${command} stopped without serving.`);
}
