/** Drives WebKitGTK, which is Safari's engine, over WebDriver on a display of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "./browser.ts";
import { installDebianPackages } from "./debian.ts";

const PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"];
const PROGRAMS = ["WebKitWebDriver", "xvfb-run", "xauth", "dbus-run-session"];
const PATIENCE_MS = 30_000;
const POLL_MS = 100;

export interface WebKit {
  readonly version: string;
  /** Sends one WebDriver command of the session. */
  send<Result>(path: string, body?: object): Promise<Result>;
  close(): Promise<void>;
}

/** Tries until `attempt` stops throwing, or else throws its last error. */
export async function eventually<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    try {
      return await attempt();
    } catch {}
  }
  return attempt();
}

function ensureInstalled(): void {
  const isInstalled = (): boolean => PROGRAMS.every((program) => onPath([program]));
  if (!isInstalled()) installDebianPackages(PACKAGES);
  if (isInstalled()) return;
  console.error(`This test needs Linux and WebKitGTK. On Debian: sudo apt-get install ${PACKAGES.join(" ")}`);
  process.exit(1);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function request<Result>(method: string, url: string, body?: object): Promise<Result> {
  const response = await fetch(url, {
    method,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS * 2),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export async function launchWebKit(): Promise<WebKit> {
  ensureInstalled();
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "gold-runner-webkit-"));
  // Detached, it leads a process group, so the display, the bus and the browser can all be ended together.
  const driver = spawn(
    "xvfb-run",
    ["-a", "dbus-run-session", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, HOME: home, TMPDIR: home },
    },
  );
  const stop = (): void => {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once("exit", stop);
  process.once("SIGINT", () => process.exit(130));
  driver.unref();

  const address = `http://127.0.0.1:${port}`;
  await eventually(() => request("GET", `${address}/status`));
  const { sessionId, capabilities } = await request<{ sessionId: string; capabilities: { browserVersion: string } }>(
    "POST",
    `${address}/session`,
    { capabilities: {} },
  );
  const session = `${address}/session/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    send: (path, body) => request(body ? "POST" : "GET", `${session}/${path}`, body),
    close: () => request("DELETE", session),
  };
}
