// The browser plays the same game as the desktop, tick for tick.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { campaign, routePath, routes, traceOnDesktop } from "./campaign.js";
import { takeClock } from "./clock.js";
import { visit } from "./harness.js";

const levels = [...campaign, "machine-yard"];

/**
 * Compares every column of every row, the hash among them, and returns the rows.
 * @type {(name: string, browser: string, desktop: string) => string[]}
 */
function sameRows(name, browser, desktop) {
  const [seen, expected] = [browser, desktop].map((trace) => trace.trimEnd().split("\n"));
  assert(expected[0].split(",").includes("hash"));
  expected.forEach((row, index) => assert.equal(seen[index], row, `${name}\n${seen[index]}\n${row}`));
  assert.equal(seen.length, expected.length, name);
  return expected.slice(1);
}

visit("every stored route has the desktop's hash on every tick", async (visitor) => {
  await visitor.arrive();
  assert(campaign.length > 0);
  for (const level of levels)
    assert(
      routes.some(({ file }) => file === `${level}.toml`),
      `${level} has no route`,
    );
  let ticks = 0;
  for (const { file, level, text } of routes) {
    const rows = sameRows(file, await visitor.trace(level, text), traceOnDesktop(level, routePath(file)));
    // A weak route finishes only under the weaker tuning that it was found with.
    if (!file.includes(".weak.")) assert.match(rows.at(-1) ?? "", /finished/, file);
    ticks += rows.length;
  }
  console.log(`${routes.length} routes, ${ticks} ticks`);
});

visit("long random play does not drift from the desktop on any level", async (visitor) => {
  await visitor.arrive();
  let seed = 1;
  const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const stretch = () => {
    const run = ["right", "right", "left", `stick=${(below(200) - 80) / 120}`][below(4)];
    const held = ["jump", "rope", "rope", "glide", "up", `aim=${below(180)}`].filter(() => below(3) === 0);
    return [1 + below(50), run, ...new Set(held)].join(" ");
  };
  const folder = mkdtempSync(join(tmpdir(), "windlass-"));
  try {
    for (const level of levels) {
      const replay = `inputs = '''\n${Array.from({ length: 800 }, stretch).join("\n")}\n'''`;
      writeFileSync(join(folder, "replay.toml"), replay);
      const desktop = traceOnDesktop(level, join(folder, "replay.toml"));
      sameRows(level, await visitor.trace(level, replay), desktop);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});

visit("the same timed keys play the same at any frame rate", async (visitor) => {
  const clock = await takeClock(visitor);
  const evenly = (/** @type {number} */ frames) => Array(frames).fill(1000 / 6 / frames);
  const paths = [];
  // Each is a sixth of a second: 30, 60, 144 and 240 frames a second, and uneven frames.
  for (const sixth of [evenly(5), evenly(10), evenly(24), evenly(40), [1, 70, 3, 42, 50 + 2 / 3]]) {
    await visitor.enterYard();
    await clock.stop();
    const start = Number((await visitor.status()).tick);
    const path = [];
    for (const change of ["+ArrowRight", "+Space", "-Space", "+x", "", "-ArrowRight", "-x"]) {
      if (change) await visitor.page.keyboard[change[0] === "+" ? "down" : "up"](change.slice(1));
      await clock.frames(sixth);
      const { tick, x, y, state } = await visitor.status();
      path.push({ tick: Number(tick) - start, x, y, state });
    }
    paths.push(path);
  }
  assert.deepEqual(
    paths[0].map(({ tick }) => tick),
    [20, 40, 60, 80, 100, 120, 140],
  );
  assert(paths[0].some(({ state }) => state === "swinging"));
  for (const path of paths) assert.deepEqual(path, paths[0]);
});
