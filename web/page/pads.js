// The Gamepad API. The other side is src/host/web/pads.rs.

import { replyWith } from "./memory.js";

/** @type {Gamepad[]} */
let pads = [];

function connectedPads() {
  try {
    // Some mice and keyboards pose as pads, with a few buttons.
    const all = navigator.getGamepads().filter((pad) => pad !== null);
    return all.filter((pad) => pad.mapping === "standard" || pad.buttons.length >= 8);
  } catch {
    // A page served without HTTPS, or in a frame without permission, has no pads.
    return [];
  }
}

/** @type {Record<string, (pad: number, input: number) => number | boolean>} */
export const padImports = {
  pads_poll: () => (pads = connectedPads()).length,
  pad_identify(pad) {
    replyWith(pads[pad].id);
    return pads[pad].index;
  },
  pad_is_standard: (pad) => pads[pad].mapping === "standard",
  pad_button: (pad, button) => pads[pad].buttons[button]?.value ?? NaN,
  pad_axis: (pad, axis) => pads[pad].axes[axis] ?? NaN,
};
