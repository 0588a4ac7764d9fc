// Plays a level to its end, with real keys.

import assert from "node:assert/strict";
import { campaign, routes, stretches } from "./campaign.js";
import { TICK, takeClock } from "./clock.js";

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

/**
 * Clears the first level from the title, by pressing the keys of its stored route on the right ticks.
 * @param {import("./harness.js").Visitor} visitor
 */
export async function clearFirstLevel(visitor) {
  const { keyboard } = visitor.page;
  const clock = await takeClock(visitor);
  await visitor.arrive();
  await clock.stop();
  await keyboard.press("Enter");
  await clock.frames([0]);
  assert.equal((await visitor.status()).tick, "0");
  await playRoute(visitor, clock, routes.find(({ file }) => file === `${campaign[0]}.toml`)?.text ?? "");
  await visitor.until({ scene: "results", cleared: "1" });
}

/**
 * Presses a replay's keys from tick 0 of a level, then waits for two seconds and lets go.
 * @param {import("./harness.js").Visitor} visitor
 * @param {Awaited<ReturnType<typeof takeClock>>} clock
 * @param {string} route
 */
export async function playRoute({ page: { keyboard } }, clock, route) {
  /** @type {string[]} */
  let held = [];
  for (const { ticks, words } of stretches(route)) {
    const keys = words.map((word) => KEYS[word] ?? assert.fail(`no key does "${word}"`));
    for (const key of held.filter((key) => !keys.includes(key))) await keyboard.up(key);
    for (const key of keys.filter((key) => !held.includes(key))) await keyboard.down(key);
    held = keys;
    const frames = Math.ceil(ticks / TICKS_A_FRAME);
    await clock.frames(Array(frames).fill((ticks * TICK) / frames));
  }
  await clock.frames(Array(20).fill(100));
  for (const key of held) await keyboard.up(key);
}
