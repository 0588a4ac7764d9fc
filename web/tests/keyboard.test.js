// Playing with real key events, and the ways in which keyboards and windows go wrong.

import assert from "node:assert/strict";
import { TICK, takeClock } from "./clock.js";
import { visit } from "./harness.js";

visit("from the title the player runs and jumps, on a drawn canvas", async (visitor) => {
  const { keyboard } = visitor.page;
  const start = await visitor.startPlaying();
  await keyboard.down("ArrowRight");
  await keyboard.down("Space");
  await visitor.until(({ x, y }) => Number(x) > Number(start.x) + 0.5 && Number(y) > Number(start.y) + 1);
  await visitor.seesPicture();
});

visit("the rope key swings, and letting go lets go", async (visitor) => {
  await visitor.enterYard();
  await visitor.page.keyboard.down("ArrowRight");
  await visitor.page.keyboard.down("x");
  await visitor.until({ state: "swinging" });
  await visitor.page.keyboard.up("x");
  await visitor.until(({ state }) => state !== "swinging");
});

visit("a config.toml beside the page sets the height of a jump", async (visitor) => {
  const clock = await takeClock(visitor);
  await visitor.putBesidePage("config.toml", "[jump]\nmax_height = 5.25");
  const floor = Number((await visitor.enterYard()).y);
  await clock.stop();
  await visitor.page.keyboard.down("Space");
  let height = 0;
  for (let frame = 0; frame < 40; frame++) {
    await clock.frames([2 * TICK]);
    height = Math.max(height, Number((await visitor.status()).y) - floor);
  }
  assert(Math.abs(height / 5.25 - 1) < 0.005, `jumped ${height}`);
});

for (const [frame, waits] of Object.entries({
  "one tick": [TICK],
  "no tick": [0, 0, TICK],
  "four ticks": [4 * TICK],
})) {
  visit(`a press and release in a frame of ${frame} is exactly one jump`, async (visitor) => {
    const clock = await takeClock(visitor);
    await visitor.enterYard();
    await clock.stop();
    await visitor.page.keyboard.press("Space");
    await clock.frames(waits);
    const states = [(await visitor.status()).state];
    for (let frame = 0; frame < 30; frame++) {
      await clock.frames([4 * TICK]);
      const { state } = await visitor.status();
      if (state !== states.at(-1)) states.push(state);
    }
    assert.deepEqual(states, ["jump_ascent", "jump_descent", "ground"]);
  });
}

visit("of left and right together the later wins", async (visitor) => {
  await visitor.enterYard();
  await visitor.page.keyboard.down("ArrowRight");
  const turn = Number((await visitor.ticks(30)).x);
  await visitor.page.keyboard.down("ArrowLeft");
  await visitor.until(({ x }) => Number(x) < turn - 2);
  await visitor.page.keyboard.up("ArrowLeft");
  await visitor.until(({ x }) => Number(x) > turn);
});

/** Headless Chromium keeps every page focused and visible, so these say what it would. */
const WAYS_TO_LEAVE = {
  "losing focus": (/** @type {boolean} */ away) => {
    document.hasFocus = () => !away;
    dispatchEvent(new Event(away ? "blur" : "focus"));
  },
  "hiding the tab": (/** @type {boolean} */ away) => {
    Object.defineProperty(document, "visibilityState", {
      value: away ? "hidden" : "visible",
      configurable: true,
    });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};

for (const [way, leave] of Object.entries(WAYS_TO_LEAVE)) {
  visit(`${way} pauses, and nothing stays held`, async (visitor) => {
    await visitor.enterYard();
    await visitor.page.keyboard.down("ArrowRight");
    await visitor.ticks(20);
    await visitor.page.evaluate(leave, true);
    await visitor.until({ scene: "pause" });
    await visitor.page.evaluate(leave, false);
    await visitor.page.keyboard.press("Escape");
    await visitor.until({ scene: "ready", awaited: "Right" });
    await visitor.page.keyboard.down("ArrowRight");
    await visitor.until({ scene: "play" });
    await visitor.page.keyboard.up("ArrowRight");
    const { x } = await visitor.ticks(90);
    assert.equal((await visitor.ticks(30)).x, x);
  });
}

visit("a stall of ten seconds is not fast-forwarded", async (visitor) => {
  const clock = await takeClock(visitor);
  await visitor.enterYard();
  await clock.stop();
  const before = Number((await visitor.status()).tick);
  await clock.frames([10_000, TICK, TICK]);
  const played = Number((await visitor.status()).tick) - before;
  assert(played >= 2 && played <= 14, `${played} ticks`);
});

visit("on AZERTY the key that a hint names is the key that works, rebound too", async (visitor) => {
  const session = await visitor.page.context().newCDPSession(visitor.page);
  /** @type {(code: string, key: string) => Promise<void>} */
  const press = async (code, key) => {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
  };
  await visitor.arrive();
  for (const [item, scene] of [
    ["Settings", "settings"],
    ["Keyboard_and_mouse", "controls"],
    ["Jump", "listening"],
  ]) {
    await visitor.moveTo(item);
    await visitor.page.keyboard.press("Enter");
    await visitor.until({ scene });
  }
  // Pressing a bound key unbinds it, which leaves Z to be named first.
  await visitor.page.keyboard.press("Space");
  await visitor.until({ scene: "controls", jump_key: "Z" });
  await visitor.page.keyboard.press("Enter");
  await visitor.until({ scene: "listening" });
  await press("Semicolon", "m");
  await visitor.until({ scene: "controls" });

  for (const [code, key] of [
    ["KeyW", "z"],
    ["Semicolon", "m"],
  ]) {
    const floor = (await visitor.enterYard()).y;
    await press(code, key);
    await visitor.until(({ y }) => Number(y) > Number(floor));
  }
});

visit("arrows and space do not scroll a long page that frames the game", async (visitor) => {
  const { page } = visitor;
  await visitor.arrive();
  const body = '<link rel="icon" href="data:,"><body style="height: 5000px"><iframe src="./"></iframe>';
  await page.route("**/blog.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await visitor.load("blog.html");
  await page
    .frameLocator("iframe")
    .locator("canvas[data-status]")
    .click({ position: { x: 5, y: 5 } });
  for (const key of ["ArrowDown", "PageDown", "End", "Space"]) await page.keyboard.press(key);
  await visitor.frames(10);
  assert.equal(await page.evaluate(() => scrollY), 0);
  // Outside the game the same keys do scroll.
  await page.mouse.click(420, 250);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => scrollY > 0);
});

visit("left on a menu, the game draws at most every other frame", async (visitor) => {
  const clock = await takeClock(visitor);
  await visitor.enterYard();
  await visitor.page.keyboard.press("Escape");
  await visitor.until({ scene: "pause" });
  // The first frame takes in the release of Escape, which would count as a touch.
  await clock.frames([TICK, 60_000]);
  // Frames of exactly 60 a second, however slow this machine is.
  const drawn = await visitor.page.evaluate(() => {
    let [now, drawn] = [performance.now() + 1000, 0];
    const game = wasm_exports;
    performance.now = () => now;
    window.requestAnimationFrame = () => 0;
    window.wasm_exports = { ...game, frame: () => (drawn++, game.frame()) };
    for (let frame = 0; frame < 20; frame++, now += 1000 / 60) animation();
    return drawn;
  });
  assert.equal(drawn, 10);
});
