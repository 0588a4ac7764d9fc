// Saves, in local storage. The other side is src/host/web/storage.rs.

import { replyWith, textAt } from "./memory.js";

const [DONE, ABSENT, FAILED] = [0, 1, 2];

/** @type {(pointer: number, length: number) => string} */
const keyAt = (pointer, length) => `windlass/${textAt(pointer, length)}`;

/**
 * Where storage is blocked, even naming `localStorage` throws.
 * @param {() => number | void} work
 */
function attempt(work) {
  try {
    return work() ?? DONE;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    replyWith(full ? "it is full" : "the browser blocks it");
    return FAILED;
  }
}

/** @type {Record<string, (...pointersAndLengths: number[]) => number>} */
export const storageImports = {
  storage_read: (name, nameLength) =>
    attempt(() => {
      const text = localStorage.getItem(keyAt(name, nameLength));
      return text === null ? ABSENT : replyWith(text);
    }),
  storage_write: (name, nameLength, text, textLength) =>
    attempt(() => localStorage.setItem(keyAt(name, nameLength), textAt(text, textLength))),
  storage_remove: (name, nameLength) => attempt(() => localStorage.removeItem(keyAt(name, nameLength))),
  storage_rename: (name, nameLength, to, toLength) =>
    attempt(() => {
      localStorage.setItem(keyAt(to, toLength), localStorage.getItem(keyAt(name, nameLength)) ?? "");
      localStorage.removeItem(keyAt(name, nameLength));
    }),
};
