// `windlass trace`, run by the browser's build. The page never loads this; a test or a console imports it.

import { textAt } from "./memory.js";

/** @param {string} text */
function handOver(text) {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const pointer = wasm_exports.allocate_vec_u8(bytes.length);
  new Uint8Array(wasm_memory.buffer).set(bytes, pointer);
  return pointer;
}

/**
 * The CSV for a built-in level and the text of a replay, or the problem with either.
 * @type {(level: string, replay: string) => string}
 */
export function trace(level, replay) {
  const start = wasm_exports.windlass_trace(handOver(level), handOver(replay));
  return textAt(start, new Uint8Array(wasm_memory.buffer, start).indexOf(0));
}
