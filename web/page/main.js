// Downloads the game and starts it. It stands in for the loader's `load`, which shows no progress or errors.

import { arrivalImports, listenForArrivals } from "./arrivals.js";
import { clipboardImports, listenForPastes } from "./clipboard.js";
import { Failure, showFailure, showProgress } from "./cover.js";
import { jobImports } from "./jobs.js";
import { replyImports, replyWith, textAt } from "./memory.js";
import { padImports } from "./pads.js";
import { canvas, requireWebGl, screenImports, startGame } from "./screen.js";
import { soundImports } from "./sound.js";
import { storageImports } from "./storage.js";

const NO_DOWNLOAD = "The game could not be downloaded. Check the connection, then try again.";

async function downloadGame() {
  // Content-Length would be the compressed size, so the build writes the true one into the page.
  const expected = Number(canvas.dataset.wasmBytes);
  const bytes = new Uint8Array(expected);
  let received = 0;
  try {
    if (!("importObject" in window)) throw new Error("loader.js is missing");
    const response = await fetch(new URL("windlass.wasm", import.meta.url));
    if (!response.ok || !response.body) throw new Error(`the game's code: HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, received);
      received += part.value.length;
      showProgress(received / expected);
    }
    if (received < expected) throw new Error(`the game's code: got ${received} of ${expected} bytes`);
  } catch (cause) {
    throw new Failure(NO_DOWNLOAD, { cause });
  }
  return bytes;
}

/**
 * A file beside the page, if there is one. A failure to ask is not taken for its absence.
 * @param {string} name
 */
async function downloadFile(name) {
  try {
    const response = await fetch(name, { cache: "no-cache" });
    if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
    // Some hosts answer every unknown path with their front page.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    return response.ok && !isPage ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch (error) {
    throw new Failure(NO_DOWNLOAD, { cause: `${name}: ${error}` });
  }
}

/**
 * The files of an exported game.
 * @param {string} name
 */
async function downloadBundle(name) {
  const bundle = await downloadFile(name);
  if (!bundle) throw new Failure(NO_DOWNLOAD, { cause: `${name} is missing` });
  return bundle;
}

/** The level that `?level=NAME` asks for: NAME.toml beside the page. */
async function downloadLevel() {
  const name = new URLSearchParams(location.search).get("level");
  if (name === null) return undefined;
  // Some servers would take even an encoded slash for a folder.
  const level = /^[^/\\]+$/.test(name) && (await downloadFile(`${encodeURIComponent(name)}.toml`));
  if (!level) throw new Failure("The level in this link is not here.", { cause: `${name}.toml` });
  return { name, level };
}

/** @type {(name: number, nameLength: number, text: number, textLength: number) => void} */
function download(name, nameLength, text, textLength) {
  const href = URL.createObjectURL(new Blob([textAt(text, textLength)]));
  Object.assign(document.createElement("a"), { href, download: textAt(name, nameLength) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {BeforeUnloadEvent} event */
const askFirst = (event) => event.preventDefault();

/**
 * A page that listens for this is kept out of some browsers' history caches, so it listens only while it must.
 * @param {number} ask
 */
function leavingAsks(ask) {
  if (ask) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}

async function main() {
  if (!window.WebAssembly)
    throw new Failure("This game needs WebAssembly, which this browser has turned off.");
  requireWebGl();
  const bundleName = canvas.dataset.bundle;
  const [game, bundle, config, linked] = await Promise.all([
    downloadGame(),
    bundleName ? downloadBundle(bundleName) : undefined,
    // An exported game's config is in its bundle.
    bundleName ? undefined : downloadFile("config.toml"),
    downloadLevel(),
  ]);
  /** @param {string | Uint8Array | undefined} answer */
  const offering = (answer) => () => {
    if (answer !== undefined) replyWith(answer);
    return answer !== undefined;
  };
  const fileImports = {
    bundle_read: offering(bundle),
    config_read: offering(config),
    level_name_read: offering(linked?.name),
    level_read: offering(linked?.level),
    download,
    leaving_asks: leavingAsks,
  };
  register_plugins(plugins);
  const windlass = { ...replyImports, ...screenImports, ...storageImports, ...padImports, ...soundImports };
  const module = await WebAssembly.compile(game);
  Object.assign(windlass, fileImports, arrivalImports, clipboardImports, jobImports(module));
  const instance = await WebAssembly.instantiate(module, { ...importObject, windlass });
  window.wasm_exports = /** @type {GameExports & WebAssembly.Exports} */ (instance.exports);
  window.wasm_memory = wasm_exports.memory;
  for (const plugin of plugins) plugin.on_init?.();
  startGame();
  listenForArrivals();
  listenForPastes();
}

main().catch(showFailure);
