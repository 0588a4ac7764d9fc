// The tuning panel, which in a browser saves by download.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { visit } from "./harness.js";

/** The smallest window in which the panel is drawn at full size, and where things stand in it. */
const WINDOW = { viewport: { width: 900, height: 600 } };
const WORLD = { x: 60, y: 89 };
const GRAVITY_SLIDER = { x: 250, y: 135 };
const DOWNLOAD = { x: 335, y: 571 };

visit(
  "a slider retunes the game, and Download gives the page's config with that value in it",
  async (visitor) => {
    const { page } = visitor;
    const click = async (/** @type {{x: number, y: number}} */ { x, y }) => {
      await page.mouse.move(x, y);
      await visitor.frames(1);
      await page.mouse.down();
      await visitor.frames(1);
      await page.mouse.up();
      await visitor.ticks(30);
    };
    await visitor.putBesidePage("config.toml", "# Mine\n[world]\ngravity = 30.0 # light\n");
    await visitor.enterYard();
    await page.keyboard.press("F1");
    await visitor.until({ workbench: "open", tweaks: "0" });
    await visitor.frames(2);
    await click(WORLD);
    await click(GRAVITY_SLIDER);
    await visitor.until({ tweaks: "1" });
    await visitor.shot("workbench");

    const [download] = await Promise.all([page.waitForEvent("download"), click(DOWNLOAD)]);
    const config = await text(await download.createReadStream());
    assert.equal(download.suggestedFilename(), "config.toml");
    const gravity = /^# Mine\n\[world\]\ngravity = ([\d.]+) # light\n$/.exec(config)?.[1];
    assert(Number(gravity) > 60, config);
  },
  WINDOW,
);
