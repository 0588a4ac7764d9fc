// Local storage as earlier releases left it. The samples under tests/formats were written by those releases' pages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./harness.js";

/**
 * Its player cleared the first level in 3,222 ticks with 26 stars, turned two volumes down and Less motion on, and
 * moved Jump from Space to J.
 * @type {Record<string, string>}
 */
const FIRST_RELEASE = JSON.parse(
  readFileSync(new URL("../../tests/formats/v1/browser-storage.json", import.meta.url), "utf8"),
);

/** @param {import("./harness.js").Visitor} visitor */
async function comeBack(visitor) {
  await visitor.arrive();
  await visitor.page.evaluate((items) => void Object.assign(localStorage, items), FIRST_RELEASE);
  await visitor.page.reload();
  await visitor.until({ scene: "title", focus: "Continue", cleared: "1", notices: "0" });
}

visit("the first release's best, medal, ghost and replay are on screen", async (visitor) => {
  const { page } = visitor;
  await comeBack(visitor);
  await visitor.choose("Levels");
  await visitor.until({ scene: "levels" });
  await page.keyboard.press("ArrowLeft");
  await visitor.until({ focus: "1-1-the-quay", best: "0:26.850", stars: "26", medal: "gold", mark: "" });
  await visitor.frames(20);
  await visitor.shot("released-best");

  await page.keyboard.press("Enter");
  await visitor.until({ scene: "play", rival: "best_0:26.850" });
  await visitor.until(({ ghost, x }) => parseFloat(ghost) > Number(x) + 5);
  await visitor.shot("released-ghost");
  await page.keyboard.press("j");
  await visitor.until(({ state }) => state.startsWith("jump"));

  await page.keyboard.press("Escape");
  await visitor.until({ scene: "pause" });
  await visitor.choose("Watch_your_best");
  await visitor.until(({ scene, x, notices }) => scene === "replay" && Number(x) > 12 && notices === "0");
  const stored = await page.evaluate(() => ({ ...localStorage }));
  for (const [name, text] of Object.entries(FIRST_RELEASE)) assert.equal(stored[name], text, name);
});

visit("the first release's settings are on screen", async (visitor) => {
  await comeBack(visitor);
  await visitor.choose("Settings");
  await visitor.until({ scene: "settings", jump_key: "J" });
  for (const [focus, value] of Object.entries({ Volume: "70%", Music: "60%" })) {
    await visitor.moveTo(focus);
    await visitor.until({ focus, value });
  }
  await visitor.choose("Seeing_and_hearing");
  await visitor.moveTo("Less_motion");
  await visitor.until({ focus: "Less_motion", value: "on" });
  await visitor.shot("released-settings");
});
