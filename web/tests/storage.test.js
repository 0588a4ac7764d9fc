// Progress in local storage, and what happens when that is blocked, full or spoilt.

import assert from "node:assert/strict";
import { clearFirstLevel } from "./first-level.js";
import { visit } from "./harness.js";

/** @typedef {import("./harness.js").Visitor} Visitor */

const TINY = { viewport: { width: 240, height: 135 } };

/** @param {Visitor} visitor */
const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));

/**
 * Turns the volume down a notch and leaves the settings, which saves them.
 * @param {Visitor} visitor
 */
async function changeASetting(visitor) {
  await visitor.moveTo("Settings");
  await visitor.page.keyboard.press("Enter");
  await visitor.until({ scene: "settings" });
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.frames(3);
  await visitor.page.keyboard.press("Escape");
  await visitor.until({ scene: "title" });
}

visit(
  "a level cleared with real keys is still cleared after a reload",
  async (visitor) => {
    await clearFirstLevel(visitor);
    await visitor.page.reload();
    await visitor.until({ scene: "title", cleared: "1", focus: "Continue", notices: "0" });
  },
  TINY,
);

visit("with storage blocked the game says so and plays", async (visitor) => {
  await visitor.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await visitor.arrive();
  await visitor.until(({ notices }) => Number(notices) > 0);
  await visitor.shot("blocked");
  await visitor.page.keyboard.press("Enter");
  await visitor.until({ scene: "play" });
  await visitor.ticks(10);
});

visit("with storage full the old save survives and the player is told", async (visitor) => {
  await visitor.arrive();
  await changeASetting(visitor);
  const before = await stored(visitor);
  assert("windlass/settings.toml" in before);
  await visitor.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Over the quota", "QuotaExceededError");
    };
  });
  await changeASetting(visitor);
  await visitor.until({ notices: "1" });
  assert.deepEqual(await stored(visitor), before);
});

visit("an unreadable save is kept aside", async (visitor) => {
  await visitor.arrive();
  await visitor.page.evaluate(() => localStorage.setItem("windlass/progress.toml", "not [ a save é"));
  await visitor.page.reload();
  await visitor.until({ scene: "title", notices: "1" });
  assert.equal((await stored(visitor))["windlass/progress.toml.unreadable"], "not [ a save é");
});

visit("a volume change in one tab keeps a key that was bound in another", async (visitor) => {
  await visitor.arrive();
  const other = await visitor.newTab();
  await other.arrive();
  await other.choose("Settings");
  await other.until({ scene: "settings" });
  await other.choose("Keyboard_and_mouse");
  await other.until({ scene: "controls" });
  await other.choose("Jump");
  await other.until({ scene: "listening" });
  await other.page.keyboard.press("q");
  await other.until({ scene: "controls", jump_key: "Q" });
  await other.page.close();

  await visitor.page.bringToFront();
  await changeASetting(visitor);
  assert.match((await stored(visitor))["windlass/settings.toml"], /master = 0\.9\n/);
  assert.equal((await visitor.arrive()).jump_key, "Q");
});
