// What comes to the game from outside: a link in the address, and files that are chosen or dropped.

import { replyWith } from "./memory.js";

/** Past the game's own limits, so that it is the game that refuses, and says why. */
const LONGEST_LINK = 1 << 18;
const LARGEST_FILE = (16 << 20) + 1;

/** @type {{ name: string, content: string | Uint8Array }[]} */
const waiting = [];

/** @param {FileList | null | undefined} files */
async function takeFiles(files) {
  for (const file of [...(files ?? [])]) {
    // A dropped folder cannot be read, and counts as an empty file.
    const bytes = await file
      .slice(0, LARGEST_FILE)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    waiting.push({ name: file.name, content: new Uint8Array(bytes) });
  }
}

/** The link leaves the address, or a reload would open it again from anywhere in the game. */
function takeLink() {
  if (!location.hash.startsWith("#play=")) return;
  waiting.push({ name: "the link", content: location.hash.slice(0, LONGEST_LINK) });
  history.replaceState(null, "", location.pathname + location.search);
}

/** Call once the game is sure to start. */
export function listenForArrivals() {
  takeLink();
  addEventListener("hashchange", takeLink);
  window.ondrop = (event) => {
    event.preventDefault();
    takeFiles(event.dataTransfer?.files);
  };
}

export const arrivalImports = {
  arrival_name_read() {
    if (waiting.length) replyWith(waiting[0].name);
    return waiting.length > 0;
  },
  arrival_take: () => replyWith(waiting.shift()?.content ?? ""),
  file_choose() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".toml,.txt" });
    input.onchange = () => takeFiles(input.files);
    input.click();
  },
  address_read: () => replyWith(location.origin + location.pathname),
};
