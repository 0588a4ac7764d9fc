// `windlass trace`, run by the browser's build. The page never loads this; a test or a console imports it.

import { ask } from "./memory.js";

/**
 * The CSV for a built-in level and the text of a replay, or the problem with either.
 * @type {(level: string, replay: string) => string}
 */
export const trace = (level, replay) => ask(wasm_exports.windlass_trace, `${level}\n${replay}`);
