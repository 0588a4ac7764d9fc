// The tuning panel, which in a browser saves by download.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { visit } from "./harness.js";

/** @typedef {import("./harness.js").Visitor} Visitor */
/** @typedef {{x: number, y: number}} Place */

/** The smallest window in which the panel is drawn at full size, and where things stand in it. */
const WINDOW = { viewport: { width: 900, height: 600 } };
const WORLD = { x: 60, y: 89 };
const GRAVITY_SLIDER = { x: 250, y: 135 };
const JUMP = { x: 60, y: 224 };
const MAX_HEIGHT_BOX = { x: 318, y: 297 };
const MIN_HEIGHT_BOX = { x: 318, y: 341 };
const DOWNLOAD = { x: 335, y: 571 };

/**
 * The button is not held across frames: egui takes no press longer than 0.8 s for a click, and frames can be slow.
 * @type {(visitor: Visitor, place: Place) => Promise<void>}
 */
async function click(visitor, { x, y }) {
  await visitor.page.mouse.move(x, y);
  await visitor.frames(1);
  await visitor.page.mouse.click(x, y);
  await visitor.frames(6);
  await visitor.ticks(30);
}

/** @type {(visitor: Visitor, slider: Place) => Promise<void>} */
async function slideTo(visitor, { x, y }) {
  await visitor.page.mouse.move(x, y);
  await visitor.frames(1);
  await visitor.page.mouse.down();
  await visitor.frames(1);
  await visitor.page.mouse.up();
  await visitor.frames(6);
}

/** @type {(visitor: Visitor, box: Place, value: string) => Promise<void>} */
async function typeInto(visitor, box, value) {
  await click(visitor, box);
  await visitor.until({ typing: "true" });
  await visitor.page.keyboard.type(value);
}

/** @type {(visitor: Visitor, section: Place) => Promise<void>} */
async function openPanel(visitor, section) {
  await visitor.page.keyboard.press("F1");
  await visitor.until({ workbench: "open", tweaks: "0" });
  await visitor.frames(2);
  await click(visitor, section);
}

/** @param {Visitor} visitor */
async function download(visitor) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), click(visitor, DOWNLOAD)]);
  assert.equal(file.suggestedFilename(), "config.toml");
  return text(await file.createReadStream());
}

visit(
  "a slider retunes the game, and Download gives the page's config with that value in it",
  async (visitor) => {
    await visitor.putBesidePage("config.toml", "# Mine\n[world]\ngravity = 30.0 # light\n");
    await visitor.enterYard();
    await openPanel(visitor, WORLD);
    await slideTo(visitor, GRAVITY_SLIDER);
    await visitor.until({ tweaks: "1" });
    await visitor.shot("workbench");

    const config = await download(visitor);
    const gravity = /^# Mine\n\[world\]\ngravity = ([\d.]+) # light\n$/.exec(config)?.[1];
    assert(Number(gravity) > 60, config);
    assert.equal(await download(visitor), config, "a download that was not kept can be asked for again");
  },
  WINDOW,
);

visit(
  "Download refuses a config that would stop the page, and gives one that starts it",
  async (visitor) => {
    let downloads = 0;
    visitor.page.on("download", () => downloads++);
    await visitor.putBesidePage("config.toml", "[jump]\nmax_height = 3.5\n");
    await visitor.enterYard("[config.jump]\nmax_height = 6");
    await openPanel(visitor, JUMP);
    await typeInto(visitor, MIN_HEIGHT_BOX, "4");
    await click(visitor, DOWNLOAD);
    await visitor.shot("download-refused");
    assert.equal((await visitor.status()).tweaks, "1");

    await typeInto(visitor, MAX_HEIGHT_BOX, "4,5");
    const config = await download(visitor);
    await visitor.shot("download-overruled");
    assert.equal(config, "[jump]\nmax_height = 4.5\nmin_height = 4.0\n");
    assert.equal(downloads, 1);
    await visitor.putBesidePage("config.toml", config);
    await visitor.arrive();
  },
  WINDOW,
);

visit(
  "closing or reloading the tab asks first, for as long as there is tuning to lose",
  async (visitor) => {
    const { page } = visitor;
    await visitor.enterYard();
    await openPanel(visitor, WORLD);
    await slideTo(visitor, GRAVITY_SLIDER);
    await visitor.until({ tweaks: "1" });
    for (const leave of [
      () => page.evaluate(() => location.reload()),
      () => page.close({ runBeforeUnload: true }),
    ]) {
      // The visitor answers that they will stay.
      const [question] = await Promise.all([page.waitForEvent("dialog"), leave()]);
      assert.equal(question.type(), "beforeunload");
      assert.equal((await visitor.ticks(10)).tweaks, "1");
      visitor.complaints.pop();
    }

    await download(visitor);
    await page.reload();
    await visitor.until({ workbench: "closed" });
  },
  WINDOW,
);
