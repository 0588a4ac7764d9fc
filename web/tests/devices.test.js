// Playing by touch, and with a pad that stands in for the Gamepad API's.

import assert from "node:assert/strict";
import { visit } from "./harness.js";

/** @typedef {import("./harness.js").Visitor} Visitor */

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 640, height: 300 } };
/** Their places in the standard layout. */
const [SOUTH, EAST, RIGHT_TRIGGER, START, DOWN] = [0, 1, 7, 9, 13];

/** @param {string} place */
function point(place) {
  const [x, y] = place.split(",").map(Number);
  return { x, y };
}

/** @type {(visitor: Visitor, place: string) => Promise<void>} */
const tap = ({ page }, place) => page.touchscreen.tap(point(place).x, point(place).y);

visit(
  "a tap on the title starts a level",
  async (visitor) => {
    await visitor.arrive();
    await tap(visitor, (await visitor.until((status) => "focus_at" in status)).focus_at);
    await visitor.until({ scene: "play", device: "touch" });
    await visitor.ticks(60);
    await visitor.seesPicture();
    await visitor.shot("phone");
  },
  { ...PHONE, deviceScaleFactor: 2 },
);

visit(
  "three fingers run, jump and swing at once",
  async (visitor) => {
    const session = await visitor.page.context().newCDPSession(visitor.page);
    /** @param {string[]} places */
    const touch = (...places) =>
      session.send("Input.dispatchTouchEvent", {
        type: places.length > 0 ? "touchStart" : "touchEnd",
        touchPoints: places.map((place, id) => ({ ...point(place), id })),
      });
    // A phone shows its controls before the first touch.
    const start = await visitor.enterYard();
    assert.equal(start.device, "touch");
    await touch(start.touch_right);
    await visitor.until(({ x }) => Number(x) > Number(start.x) + 1);
    await touch(start.touch_right, start.touch_jump);
    await visitor.until(({ y }) => Number(y) > Number(start.y) + 1);
    await touch(start.touch_right, start.touch_jump, start.touch_rope);
    await visitor.until({ state: "swinging" });
    await visitor.shot("three-fingers");
    await touch();
    await visitor.until({ state: "ground" });
    await tap(visitor, start.touch_pause);
    await visitor.until({ scene: "pause" });
  },
  PHONE,
);

visit(
  "on an upright phone a thumb on the stick runs",
  async (visitor) => {
    const session = await visitor.page.context().newCDPSession(visitor.page);
    const start = await visitor.enterYard();
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point(start.touch_left)],
    });
    await visitor.until(({ x }) => Number(x) < Number(start.x) - 1);
    await visitor.seesPicture();
    await visitor.shot("upright");
  },
  { ...PHONE, viewport: { width: 300, height: 640 } },
);

/** @param {Visitor} visitor */
function padOf(visitor, mapping = "standard") {
  /** @type {(held: number[], axes?: number[]) => Promise<void>} */
  const hold = async (held, axes = [0, 0, 0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ value: Number(held.includes(index)) }));
    await report([null, { id: "Toy", index: 1, mapping, buttons, axes }]);
  };
  /** @param {unknown[]} pads */
  const report = async (pads) => {
    await visitor.page.evaluate(
      (pads) => Object.assign(navigator, { getGamepads: () => pads }) && undefined,
      pads,
    );
    await visitor.frames(3);
  };
  return {
    hold,
    press: (/** @type {number} */ button) => hold([button]).then(() => hold([])),
    unplug: () => report([null, null]),
  };
}

visit("a pad plugged in late works the menus and starts a level", async (visitor) => {
  const pad = padOf(visitor);
  await visitor.arrive();
  await pad.hold([]);
  await visitor.moveTo("Settings", () => pad.press(DOWN));
  await pad.press(SOUTH);
  await visitor.until({ scene: "settings", device: "pad" });
  await pad.press(EAST);
  await visitor.until({ scene: "title" });
  await visitor.moveTo("Play", () => pad.press(DOWN));
  await pad.press(SOUTH);
  await visitor.until({ scene: "play", jump_key: "A" });
  await pad.press(START);
  await visitor.until({ scene: "pause" });
  await visitor.page.keyboard.press("ArrowDown");
  await visitor.until({ device: "keyboard", jump_key: "Space" });
});

visit("the left stick has a dead zone and runs by how far it is pushed", async (visitor) => {
  const pad = padOf(visitor);
  await visitor.enterYard();
  const speeds = [];
  for (const push of [0.1, 0.55, 1]) {
    await pad.hold([], [push, 0, 0, 0]);
    const [from, to] = [await visitor.ticks(40), await visitor.ticks(20)];
    speeds.push((Number(to.x) - Number(from.x)) / (Number(to.tick) - Number(from.tick)));
  }
  const [resting, half, full] = speeds;
  assert(resting === 0 && half > 0.2 * full && half < 0.8 * full, String(speeds));
});

visit("a pad jumps, and its right stick aims the rope behind", async (visitor) => {
  const pad = padOf(visitor);
  const start = await visitor.enterYard();
  await pad.hold([SOUTH]);
  await visitor.until(({ y }) => Number(y) > Number(start.y) + 1);
  await pad.hold([RIGHT_TRIGGER], [0, 0, -0.6, -0.8]);
  await visitor.until(({ state, x }) => state === "swinging" && Number(x) < Number(start.x) - 1);
});

visit("unplugging a pad pauses, and nothing stays held", async (visitor) => {
  const pad = padOf(visitor);
  const start = await visitor.enterYard();
  await pad.hold([]);
  await pad.hold([], [1, 0, 0, 0]);
  await visitor.until(({ x }) => Number(x) > Number(start.x) + 1);
  await pad.unplug();
  await visitor.until({ scene: "pause" });
  await visitor.page.keyboard.press("Escape");
  await visitor.until({ scene: "ready", awaited: "Right" });
  await visitor.page.keyboard.down("ArrowRight");
  await visitor.until({ scene: "play" });
  await visitor.page.keyboard.up("ArrowRight");
  const { x } = await visitor.ticks(90);
  assert.equal((await visitor.ticks(30)).x, x);
});

visit("a pad that the browser does not know holds nothing at rest, and is set up", async (visitor) => {
  const pad = padOf(visitor, "");
  await visitor.arrive();
  await pad.hold([], [0, 1, 0, 0]);
  await visitor.frames(20);
  await visitor.until({ focus: "Play", device: "keyboard" });
  await pad.press(3);
  await visitor.until({ scene: "pad_set_up" });
  for (let step = 0; step < 20; step++) {
    await visitor.page.waitForTimeout(250);
    await visitor.frames(3);
    if (step === 8) await visitor.shot("pad-set-up");
    await pad.press(2);
    await visitor.until((status) => status.step !== String(step));
  }
  await visitor.until({ scene: "title" });
  await visitor.frames(2);
  await pad.press(2);
  await visitor.until({ scene: "play" });
});

visit("a pad does nothing while the window is not in front", async (visitor) => {
  const pad = padOf(visitor);
  await visitor.arrive();
  await visitor.page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await pad.hold([]);
  await pad.press(SOUTH);
  assert.equal((await visitor.status()).scene, "title");
});
