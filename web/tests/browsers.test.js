// The page in Firefox, and in WebKit where that is installed.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, serve } from "../serve.js";
import { campaign, routePath, routes, shareOnDesktop, traceOnDesktop } from "./campaign.js";
import { drive, onPath } from "./webdriver.js";

/** @typedef {import("./webdriver.js").Session} Session */

const [ENTER, ESCAPE, RIGHT] = ["\uE007", "\uE00C", "\uE014"];

const FIREFOX = {
  "moz:firefoxOptions": {
    binary: onPath("firefox-esr", "firefox"),
    args: ["--width=640", "--height=480"],
    prefs: {
      "webgl.force-enabled": true,
      // Nothing answers there, and the page's own address goes round a proxy. So Firefox calls no other host.
      "network.proxy.type": 1,
      ...{ "network.proxy.http": "127.0.0.1", "network.proxy.http_port": 9 },
      ...{ "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": 9 },
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.dns.disabled": true,
    },
  },
};

/** @type {(session: Session, key: string) => Promise<void>} */
const press = (session, key) => session.key("keyDown", key).then(() => session.key("keyUp", key));

/** @type {(session: Session, page: string, name: string) => Promise<void>} */
async function play(session, page, name) {
  await session.send("/url", { url: page });
  await session.until(/scene=title/);
  await press(session, ENTER);
  await session.until(/scene=play.*state=ground/);
  await session.key("keyDown", RIGHT);
  await session.until(/ x=[1-9]\d\./);
  await session.key("keyUp", RIGHT);
  await session.key("keyDown", " ");
  await session.until(/state=(jump|fall)/);
  await session.key("keyUp", " ");
  const shots = process.env.WINDLASS_SHOTS;
  if (shots) writeFileSync(join(shots, `${name}.png`), await session.send("/screenshot"), "base64");
  await press(session, ESCAPE);
  await session.until(/scene=pause/);

  const route = routePath(`${campaign[0]}.toml`);
  await session.send("/url", { url: shareOnDesktop(campaign[0], "--replay", route, "--page", page) });
  await session.until(/ghosts=Rival/);
  await session.send("/refresh", {});
  await session.until(/scene=title/);
  assert.match(await session.run(() => localStorage["windlass/links.toml"]), /#play=/);
}

/**
 * Runs in the page, on a copy of the game of its own, which needs no WebGL.
 * @type {(level: string, replay: string) => Promise<string>}
 */
async function traceInPage(level, replay) {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  const game = await WebAssembly.compileStreaming(fetch(new URL("windlass.wasm", main.src)));
  const question = new TextEncoder().encode(`${level}\n${replay}`);
  const memory = () => new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  let answer = "";
  const stop = () => {
    throw new Error("there is no page");
  };
  /** @type {Record<string, (at: number, length: number) => unknown>} */
  const served = {
    reply_length: () => question.length,
    reply_copy: (at) => memory().set(question, at),
    answered: (at, length) => (answer = new TextDecoder().decode(memory().subarray(at, at + length))),
  };
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(game)) {
    (imports[module] ??= {})[name] = served[name] ?? stop;
  }
  const { exports } = await WebAssembly.instantiate(game, imports);
  const call = (/** @type {string} */ name) => /** @type {() => void} */ (exports[name])();
  try {
    call("main");
  } catch {
    // It takes in the built-in levels, and is then stopped as it asks for the page.
  }
  call("windlass_trace");
  return answer;
}

/** @param {Session} session */
async function compareHashes(session) {
  const plain = routes.filter(({ file, level }) => file === `${level}.toml`);
  assert(plain.length >= campaign.length && campaign.length > 0);
  for (const { file, level, text } of plain) {
    const trace = await session.run(traceInPage, level, text);
    assert(trace === traceOnDesktop(level, routePath(file)), `${file}: ${trace.slice(0, 200)}`);
  }
}

/** @type {(name: string, driver: string | undefined, capabilities: object, open: typeof play) => void} */
function inBrowser(name, driver, capabilities, open) {
  const skip = !(driver && onPath("Xvfb")) && `${name}, its WebDriver or Xvfb is not on PATH`;
  test(`${name} opens the page and has the desktop's hash on every tick`, { skip }, async () => {
    const site = await serve({ dir: DIST, port: 0, path: "/" });
    await drive(String(driver), capabilities, async (session) => {
      await open(session, site.url, name);
      await compareHashes(session);
    }).finally(() => site.server.close());
  });
}

const geckodriver = FIREFOX["moz:firefoxOptions"].binary && onPath("geckodriver");
assert(geckodriver || !process.env.CI, "CI must install Firefox and geckodriver");
inBrowser("Firefox", geckodriver, FIREFOX, play);
// It is a large install, so it is tried only when it is asked for. Under Xvfb it has no WebGL to play with.
if (process.env.WINDLASS_WEBKIT) {
  inBrowser("WebKit", "WebKitWebDriver", {}, (session, url) => session.send("/url", { url }));
}
