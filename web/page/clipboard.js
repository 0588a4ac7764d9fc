// Copy and paste. The other side is src/host/web/clipboard.rs.

import { element } from "./cover.js";
import { replyWith, textAt } from "./memory.js";

/** A page may read the clipboard only as the visitor pastes, which is just before the game asks. */
let latest = "";

export function listenForPastes() {
  /** @param {ClipboardEvent} event */
  const take = (event) => {
    latest = event.clipboardData?.getData("text") ?? "";
    // The loader has a listener too, which would copy any amount of text into the game's memory.
    event.stopImmediatePropagation();
  };
  addEventListener("paste", take, { capture: true });
}

/**
 * For a page that may not write to the clipboard, as in some frames, or without https.
 * @param {string} text
 */
function showToCopy(text) {
  const box = /** @type {HTMLTextAreaElement} */ (element("to-copy"));
  box.value = text;
  box.closest("dialog")?.showModal();
  box.select();
}

export const clipboardImports = {
  clipboard_read: () => replyWith(latest),
  /** @type {(text: number, length: number) => Promise<void>} */
  async clipboard_write(text, length) {
    latest = textAt(text, length);
    try {
      await navigator.clipboard.writeText(latest);
    } catch {
      // Tiles copied in the editor can be pasted there without the clipboard, but a link must leave the page.
      if (latest.includes("#play=")) showToCopy(latest);
    }
  },
};
