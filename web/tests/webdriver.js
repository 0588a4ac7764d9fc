// Browsers that Playwright cannot drive as they are installed, driven by W3C WebDriver on a display of their own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 60_000;

/** @param {string[]} names */
export const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * The first thing that `look` gives.
 * @template T
 * @param {() => string} what
 * @param {() => Promise<T | undefined>} look
 */
async function until(what, look) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(30)) {
    const seen = await look();
    if (seen) return seen;
    assert(Date.now() < deadline, `never saw ${what()}`);
  }
}

export class Session {
  /** @param {string} address */
  constructor(address) {
    this.address = address;
  }

  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  async send(path, body, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.address + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.message}`);
    return value;
  }

  /** @type {(script: (...given: any[]) => any, ...args: unknown[]) => Promise<any>} */
  run(script, ...args) {
    return this.send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** @type {(type: "keyDown" | "keyUp", value: string) => Promise<void>} */
  key(type, value) {
    return this.send("/actions", { actions: [{ type: "key", id: "keys", actions: [{ type, value }] }] });
  }

  /**
   * Waits for the game's status line to match.
   * @param {RegExp} wanted
   */
  async until(wanted) {
    let shown = "";
    const read = () => `${document.querySelector("canvas")?.dataset.status} ${document.body.innerText}`;
    await until(
      () => `${wanted} in ${shown}`,
      async () => wanted.test((shown = await this.run(read))),
    );
  }
}

/** @type {(driver: string, capabilities: object, body: (session: Session) => Promise<void>) => Promise<void>} */
export async function drive(driver, capabilities, body) {
  const screen = ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"];
  const display = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: undefined };
  const server = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  try {
    const root = new Session(`http://127.0.0.1:${port}`);
    await until(
      () => driver,
      () => root.send("/status").catch(() => undefined),
    );
    const { sessionId } = await root.send("/session", { capabilities: { alwaysMatch: capabilities } });
    const session = new Session(`${root.address}/session/${sessionId}`);
    await body(session).finally(() => session.send("", undefined, "DELETE"));
  } finally {
    server.kill();
    display.kill();
  }
}
