// The page around the game: loading, failing, and fitting the window.

import assert from "node:assert/strict";
import { takeClock } from "./clock.js";
import { visit } from "./harness.js";

/** @param {import("./harness.js").Visitor} visitor */
const advice = async ({ page }) => (await page.waitForSelector("#failure p")).innerText();

/** @param {import("playwright-core").Page} page */
const pixels = (page) => page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);

visit("a loading bar shows until the first frame", async (visitor) => {
  /** @type {Promise<import("playwright-core").Route>} */
  const download = new Promise((asked) => visitor.page.route("**/*.wasm", asked));
  await visitor.load();
  assert(await visitor.page.isVisible("progress"));
  await visitor.shot("loading");
  await (await download).continue();
  await visitor.until({ scene: "title" });
  assert.equal(await visitor.page.getAttribute("progress", "value"), "1");
  await visitor.seesPicture();
});

for (const [fault, file, answer] of /** @type {const} */ ([
  ["a missing game", "*.wasm", { status: 404 }],
  ["a download cut short", "*.wasm", { body: "\0asm" }],
  ["a config that the server fails to send", "config.toml", { status: 503 }],
  ["a missing loader", "loader.js", { status: 404 }],
  ["a missing script", "sound.js", { status: 404 }],
])) {
  visit(`${fault} is explained`, async (visitor) => {
    await visitor.page.route(`**/${file}`, (route) => route.fulfill(answer));
    await visitor.load();
    assert.match(await advice(visitor), /could not be downloaded/);
    await visitor.shot("no-download");
    visitor.complaints = visitor.complaints.filter((complaint) => !/404|503/.test(complaint));
  });
}

visit("a browser without WebGL is told so", async (visitor) => {
  await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visitor.load();
  assert.match(await advice(visitor), /needs WebGL/);
  await visitor.shot("no-webgl");
});

visit("losing the graphics is explained", async (visitor) => {
  await visitor.arrive();
  await visitor.page.$eval("canvas", (canvas) =>
    canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
  assert.match(await advice(visitor), /took the graphics away/);
});

visit(
  "the canvas has a pixel for each of the screen's",
  async (visitor) => {
    await visitor.arrive();
    assert.deepEqual(await pixels(visitor.page), [1050, 630]);
  },
  { viewport: { width: 400, height: 240 }, deviceScaleFactor: 2.625 },
);

visit("the fullscreen button goes there and back", async (visitor) => {
  await visitor.arrive();
  for (const wanted of [true, false]) {
    await visitor.page.click("#fullscreen");
    await visitor.page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, wanted);
  }
  await visitor.seesPicture();
});

visit("leaving fullscreen, as Esc does, pauses", async (visitor) => {
  await visitor.startPlaying();
  await visitor.page.keyboard.press("F11");
  await visitor.page.waitForFunction(() => document.fullscreenElement);
  await visitor.ticks(5);
  await visitor.page.evaluate(() => document.exitFullscreen());
  await visitor.until({ scene: "pause" });
});

visit("where there is no fullscreen, there is no switch for it", async (visitor) => {
  await visitor.page.addInitScript(() =>
    Object.defineProperty(document, "fullscreenEnabled", { value: false }),
  );
  await visitor.arrive();
  await visitor.choose("Settings");
  await visitor.until({ scene: "settings" });
  await assert.rejects(visitor.moveTo("Fullscreen"), /no item/);
});

visit("odd, huge, upright and empty windows are all filled", async (visitor) => {
  await visitor.startPlaying();
  for (const [width, height] of [
    [1367, 769],
    [3840, 2160],
    [1, 1],
    [360, 780],
  ]) {
    await visitor.page.setViewportSize({ width, height });
    await visitor.frames(2);
    assert.deepEqual(await pixels(visitor.page), [width, height]);
    if (width > 1) await visitor.seesPicture();
    await visitor.shot(`${width}x${height}`);
  }
  await visitor.page.$eval("canvas", (canvas) => (canvas.hidden = true));
  await visitor.frames(3);
  assert.deepEqual(await pixels(visitor.page), [0, 0]);
  await visitor.page.$eval("canvas", (canvas) => (canvas.hidden = false));
  await visitor.frames(3);
  await visitor.seesPicture();
});

visit("a minute of resizing does not grow the game's memory", async (visitor) => {
  const clock = await takeClock(visitor);
  await visitor.enterYard();
  // In play, the twenty seconds kept for rewinding would still be filling up.
  await visitor.page.keyboard.press("Escape");
  await visitor.until({ scene: "pause" });
  await clock.stop();
  // The same ten sizes over and over, since a larger view may rightly need more.
  const afterResizing = () =>
    visitor.page.$eval("canvas", async (canvas) => {
      for (let step = 0; step < 100; step++) {
        canvas.style.cssText = `width: ${100 + (step % 10) * 37}px; height: ${60 + ((step * 7) % 10) * 21}px`;
        Reflect.get(window, "clock").time += 300;
        // An idle game rests between frames.
        for (const before = canvas.width; canvas.width === before; animation())
          await new Promise((later) => setTimeout(later));
      }
      return wasm_memory.buffer.byteLength;
    });
  const [settled, later] = [await afterResizing(), await afterResizing()];
  // The allocator may still round up once or twice.
  assert(later - settled <= 1 << 20, `${settled} bytes grew to ${later}`);
});

visit("a mistake in a file beside the page is shown, with its line, as text", async (visitor) => {
  await visitor.putBesidePage("config.toml", "[jump]\nmax_hieght = 5 # <b>bold</b>");
  await visitor.load();
  assert.match(await advice(visitor), /has a mistake/);
  assert.match(await visitor.page.innerText("#detail"), /config\.toml:2[^]*<b>bold<\/b>[^]*max_height/);
  await visitor.shot("mistake");
});
