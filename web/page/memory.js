// Text and bytes on their way in and out of the game's memory.

/** @type {Uint8Array} */
let reply = new Uint8Array();

/** @type {(pointer: number, length: number) => string} */
export const textAt = (pointer, length) =>
  new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, pointer, length));

/** @type {(pointer: number, length: number) => Uint8Array} A copy, which outlasts the call. */
export const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length).slice();

/**
 * Leaves an answer for the game to collect.
 * @param {string | Uint8Array} answer
 */
export function replyWith(answer) {
  reply = typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
}

/**
 * Puts a question to one of the game's exports.
 * @type {(exported: () => void, question: string) => string}
 */
export function ask(exported, question) {
  replyWith(question);
  exported();
  return new TextDecoder().decode(reply);
}

export const replyImports = {
  /** @type {(pointer: number, length: number) => void} */
  answered: (pointer, length) => replyWith(textAt(pointer, length)),
  reply_length: () => reply.length,
  /** @param {number} to */
  reply_copy: (to) => new Uint8Array(wasm_memory.buffer).set(reply, to),
};
