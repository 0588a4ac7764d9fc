// The Gamepad API. The other side is src/host/web/pads.rs.

/** How far an analog trigger travels before it counts as held. */
const TRIGGER_HELD = 0.3;

/** @type {Gamepad[]} */
let pads = [];

function connectedPads() {
  try {
    const all = navigator.getGamepads().filter((pad) => pad !== null);
    // Some mice and keyboards pose as pads with a stick stuck at one end, so known layouts come first.
    const standard = all.filter((pad) => pad.mapping === "standard");
    return standard.length > 0 ? standard : all.filter((pad) => pad.buttons.length >= 8);
  } catch {
    // A page served without HTTPS, or in a frame without permission, has no pads.
    return [];
  }
}

export const padImports = {
  pads_poll: () => (pads = connectedPads()).length,
  /** @type {(pad: number, button: number) => boolean} */
  pad_holds: (pad, button) => (pads[pad].buttons[button]?.value ?? 0) > TRIGGER_HELD,
  /** @type {(pad: number, axis: number) => number} */
  pad_axis: (pad, axis) => (axis < 2 || pads[pad].mapping === "standard" ? pads[pad].axes[axis] || 0 : 0),
};
