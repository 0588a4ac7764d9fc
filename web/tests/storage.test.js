// Progress in local storage, and what happens when that is blocked, full or spoilt.

import assert from "node:assert/strict";
import { campaign, routes, stretches } from "./campaign.js";
import { TICK, takeClock } from "./clock.js";
import { visit } from "./harness.js";

/** @typedef {import("./harness.js").Visitor} Visitor */

/** @type {Record<string, string>} */
const KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  jump: "Space",
  rope: "x",
  glide: "c",
};
/** The most that the game plays in one frame. */
const TICKS_A_FRAME = 12;
const TINY = { viewport: { width: 240, height: 135 } };

/** @param {Visitor} visitor */
const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));

/**
 * Clears the first level from the title, by pressing the keys of its stored route on the right ticks.
 * @param {Visitor} visitor
 */
async function clearFirstLevel(visitor) {
  const { keyboard } = visitor.page;
  const clock = await takeClock(visitor);
  await visitor.arrive();
  await clock.stop();
  await keyboard.press("Enter");
  await clock.frames([0]);
  assert.equal((await visitor.status()).tick, "0");
  /** @type {string[]} */
  let held = [];
  for (const { ticks, words } of stretches(
    routes.find(({ file }) => file === `${campaign[0]}.toml`)?.text ?? "",
  )) {
    const keys = words.map((word) => KEYS[word] ?? assert.fail(`no key does "${word}"`));
    for (const key of held.filter((key) => !keys.includes(key))) await keyboard.up(key);
    for (const key of keys.filter((key) => !held.includes(key))) await keyboard.down(key);
    held = keys;
    const frames = Math.ceil(ticks / TICKS_A_FRAME);
    await clock.frames(Array(frames).fill((ticks * TICK) / frames));
  }
  await clock.frames(Array(20).fill(100));
  await visitor.until({ scene: "results", cleared: "1" });
}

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
