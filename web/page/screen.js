// The canvas: its size, its frames and fullscreen. The other side is src/host/web/window.rs.

import { Failure, element, hasFailed, showFailure, uncover } from "./cover.js";
import { followKeyboardLayout } from "./keyboard.js";
import { replyWith, textAt } from "./memory.js";
import { silence } from "./sound.js";

export const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));

/** Milliseconds for which a use of a pad keeps the screen on. */
const AWAKE_FOR = 60_000;

/** What was asked for and is not yet granted or refused. @type {boolean | undefined} */
let fullscreenAsked;
let restUntil = 0;
let frameStarted = 0;

/** The loader would only raise an alert, and then crash. */
export function requireWebGl() {
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false });
  const needed = ["OES_vertex_array_object", "ANGLE_instanced_arrays", "WEBGL_depth_texture"];
  if (!gl || !needed.every((extension) => gl.getExtension(extension))) {
    throw new Failure(
      "This game needs WebGL, which this browser does not offer. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
}

/** @param {unknown} error */
function stop(error) {
  showFailure(error);
  silence();
  canvas.inert = true;
}

/** @param {boolean} on */
function setFullscreen(on) {
  if (!document.fullscreenEnabled) return;
  fullscreenAsked = on;
  // A refusal needs no message: the game asks each frame what is true.
  const answered = () => (fullscreenAsked = undefined);
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).then(answered, answered);
}

function keepAwake() {
  const releaseLater = (/** @type {WakeLockSentinel} */ lock) => setTimeout(() => lock.release(), AWAKE_FOR);
  // Without HTTPS there is no lock, and the screen blanks as it would have.
  navigator.wakeLock?.request("screen").then(releaseLater, () => {});
}

/** Done just before drawing, since a resized canvas is blank, and a move to another screen sends no event. */
function fitCanvas() {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * devicePixelRatio));
  if (width === canvas.width && height === canvas.height) return;
  Object.assign(canvas, { width, height });
  wasm_exports.resize(width, height);
}

/** Replaces the loader's loop with one that can rest, and that ends with a message. */
function frame() {
  if (hasFailed()) return;
  requestAnimationFrame(frame);
  if (performance.now() < restUntil) return;
  frameStarted = performance.now();
  try {
    fitCanvas();
    wasm_exports.frame();
  } catch (error) {
    stop(error);
    throw error;
  }
}

export function startGame() {
  window.animation = frame;
  wasm_exports.main();
  followKeyboardLayout(canvas);
  window.onresize = null;
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // In a frame, a touch alone would not bring the keys or the sound with it.
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    // A button let go outside the window must still let go of the rope.
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("webglcontextlost", () =>
    stop(new Failure("The browser took the graphics away from the game. Saved progress is safe.")),
  );
  element("fullscreen").addEventListener("click", () => {
    setFullscreen(!document.fullscreenElement);
    canvas.focus();
  });
  canvas.focus();
}

/** @type {Record<string, (...numbers: number[]) => boolean | void>} */
export const screenImports = {
  crashed: (message, length) => stop(textAt(message, length)),
  refused: (problem, length) =>
    stop(new Failure("A file beside this page has a mistake.", { cause: textAt(problem, length) })),
  frame_ended(restMilliseconds) {
    restUntil = frameStarted + restMilliseconds;
    if (!element("cover").hidden) uncover();
  },
  pointer_is_coarse: () => matchMedia("(pointer: coarse)").matches,
  text_ask(question, questionLength, answer, answerLength) {
    const typed = prompt(textAt(question, questionLength), textAt(answer, answerLength));
    if (typed !== null) replyWith(typed);
    return typed !== null;
  },
  screen_keep_awake: keepAwake,
  fullscreen_is_offered: () => Boolean(document.fullscreenEnabled),
  fullscreen_is_on: () => fullscreenAsked ?? Boolean(document.fullscreenElement),
  fullscreen_set: (on) => setFullscreen(Boolean(on)),
  status_publish(text, length) {
    const status = textAt(text, length);
    if (status === canvas.dataset.status) return;
    canvas.dataset.status = status;
    // Anywhere else the button would cover part of the game.
    element("fullscreen").hidden = !(document.fullscreenEnabled && status.startsWith("scene=title"));
  },
};
