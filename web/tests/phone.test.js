// The tuning panel on a phone, both ways up.

import assert from "node:assert/strict";
import { visit } from "./harness.js";

/** @typedef {import("./harness.js").Visitor} Visitor */

/** Where things stand on the panel. */
const WAYS_UP = {
  sideways: { viewport: { width: 844, height: 390 }, world: [210, 98], gravity: [460, 185] },
  upright: { viewport: { width: 390, height: 844 }, world: [70, 165], gravity: [330, 255] },
};

/** @type {(visitor: Visitor, place: number[]) => Promise<void>} */
async function tap(visitor, [x, y]) {
  await visitor.page.touchscreen.tap(x, y);
  await visitor.frames(4);
  await visitor.ticks(50);
}

for (const [way, { viewport, world, gravity }] of Object.entries(WAYS_UP)) {
  visit(
    `${way}, a number is typed on the panel, and the stick and Pause still work`,
    async (visitor) => {
      const { page } = visitor;
      const start = await visitor.enterYard();
      await page.keyboard.press("F1");
      await visitor.until({ workbench: "open" });
      await tap(visitor, start.touch_glide.split(",").map(Number));
      await tap(visitor, world);
      await visitor.shot(`panel-${way}`);
      page.removeAllListeners("dialog");
      page.once("dialog", (dialog) => dialog.accept("33,5"));
      await tap(visitor, gravity);
      await visitor.until({ tweaks: "1" });
      await visitor.shot(`panel-${way}-typed`);

      const session = await page.context().newCDPSession(page);
      const [x, y] = start.touch_right.split(",").map(Number);
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      await visitor.until((status) => Number(status.x) > Number(start.x) + 1);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      const [pauseX, pauseY] = start.touch_pause.split(",").map(Number);
      await page.touchscreen.tap(pauseX, pauseY);
      assert.equal((await visitor.until({ scene: "pause" })).tweaks, "1");
    },
    { hasTouch: true, isMobile: true, viewport },
  );
}
