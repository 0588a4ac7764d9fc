// The loader names a key by its place on a US keyboard. Hints must name what is printed on it.

/** @type {Record<string, string>} */
const PUNCTUATION = { ",": "Comma", ";": "Semicolon", ".": "Period" };
/** Keys that would scroll a page that frames the game, move the focus, or work the browser's own window. */
const KEPT_FROM_BROWSER = /^(Arrow|Page|Home|End|Space|Tab|Alt|F11)/;
/** The loader would swallow this, and reloading is how a changed `config.toml` is tried. */
const RELOAD = "F5";

/** @param {KeyboardEvent} event */
function printedCode({ key, code }) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  // Where a letter has moved away, its old place must not answer to it too.
  return (code.startsWith("Key") && PUNCTUATION[key]) || code;
}

/**
 * Stands between the browser and the handlers that the loader has put on the canvas.
 * @param {HTMLCanvasElement} canvas
 */
export function followKeyboardLayout(canvas) {
  /** @type {Map<string, string>} A key is released under the name it was pressed with, whatever Shift did since. */
  const names = new Map();
  for (const handler of /** @type {const} */ (["onkeydown", "onkeyup"])) {
    const tellGame = canvas[handler];
    canvas[handler] = (event) => {
      if (handler === "onkeydown" && !event.repeat) names.set(event.code, printedCode(event));
      const shortcut = event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Alt");
      if (KEPT_FROM_BROWSER.test(event.code) && !shortcut) event.preventDefault();
      const code = names.get(event.code) ?? printedCode(event);
      if (code === RELOAD || into_sapp_keycode(code) === undefined) return;
      Object.defineProperty(event, "code", { value: code });
      tellGame?.call(canvas, event);
    };
  }
}
