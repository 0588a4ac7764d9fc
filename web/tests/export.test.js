// The tutorial's game, exported and played.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { serve } from "../serve.js";
import { takeClock } from "./clock.js";
import { playRoute } from "./first-level.js";
import { visit } from "./harness.js";
import { followTutorial, shell } from "./tutorial.js";

/** @typedef {import("./harness.js").Visitor} Visitor */

const LEVELS = ["warm-up", "the-slicer", "meat-hooks"];
const ODD_TITLE = `</title><img src=x onerror=alert(1)> "&amp;" @GAME@`;

/** @type {Promise<{ desk: string } & Awaited<ReturnType<typeof serve>>> | undefined} */
let published;

/** The tutorial's game in `gristle/site`, and a copy under another title in `odd/site`, on one server. */
async function publish() {
  const desk = followTutorial();
  shell(desk, "cp -r gristle odd");
  const manifest = join(desk, "odd/game.toml");
  const text = readFileSync(manifest, "utf8").replace(/"Gristle"|"Mind the saws."/g, () => `'${ODD_TITLE}'`);
  writeFileSync(manifest, text.replace("workbench = true", "workbench = false"));
  shell(join(desk, "odd"), "windlass export site --page ../gristle/site");
  return { desk, ...(await serve({ dir: desk, port: 0, path: "/games/" })) };
}

after(async () => {
  if (!published) return;
  const { desk, server } = await published;
  server.close();
  rmSync(desk, { recursive: true });
});

/**
 * Makes this game's page the one that the visitor loads, and returns the game's folder.
 * @param {Visitor} visitor
 * @param {string} game
 */
async function goTo(visitor, game) {
  const { desk, url } = await (published ??= publish());
  visitor.site = url;
  visitor.address = `${url}${game}/site/index.html`;
  return join(desk, game);
}

/**
 * All the words on the page and on the canvas. They may name the engine only in its credit.
 * @param {Visitor} visitor
 */
async function wordsOnScreen(visitor) {
  const { text = "" } = await visitor.status();
  const onPage = await visitor.page.evaluate(() => [
    document.title,
    document.querySelector("#cover")?.textContent,
    document.querySelector("canvas")?.ariaLabel,
    document.querySelector("meta[name=description]")?.getAttribute("content"),
  ]);
  // The logo has a ring for the dot of its i.
  const words = [text.replaceAll("_", " ").replaceAll("ı", "i"), ...onPage].join("\n");
  assert.doesNotMatch(words.replace("Made with Windlass", ""), /windlass/i);
  return words;
}

visit("the tutorial's game plays to its ending, in its own name and with its own saves", async (visitor) => {
  const folder = await goTo(visitor, "gristle");
  const clock = await takeClock(visitor);
  /** @type {(scene: string, words: RegExp) => Promise<void>} */
  const sees = async (scene, words) => {
    assert.equal((await visitor.status()).scene, scene);
    const seen = await wordsOnScreen(visitor);
    assert.match(seen, words);
    assert.doesNotMatch(seen, /retuned|Marked/);
  };
  /** @param {string[]} keys */
  const press = async (...keys) => {
    for (const key of keys) {
      await visitor.page.keyboard.press(key);
      await clock.frames([0, 0]);
    }
  };
  await visitor.arrive();
  await visitor.seesPicture();
  await visitor.shot("exported");
  await clock.stop();
  assert.equal(await visitor.page.title(), "Gristle");
  assert.match((await visitor.status()).text, /^Gr[iı]stle.*Mind_the_saws.*Made_with_Windlass/);
  await sees("title", /Mind the saws/);
  await press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await sees("settings", /Volume/);
  await press("Escape", "ArrowUp", "ArrowUp", "Enter");
  await sees("levels", /The Pantry/);

  for (const level of LEVELS) {
    await press("Enter");
    const { scene, level: playing, tick } = await visitor.status();
    assert.deepEqual([scene, playing, tick], ["play", level, "0"]);
    await wordsOnScreen(visitor);
    await playRoute(visitor, clock, readFileSync(join(folder, `levels/routes/${level}.toml`), "utf8"));
    await sees("results", /Cleared!/);
  }
  await press("Enter");
  await clock.frames(Array(10).fill(100));
  await sees("ending", /The saws have stopped/);
  await clock.frames(Array(80).fill(100));
  await sees("ending", /The End.*3\/3.*Wash up/);
  await press("Enter");
  await sees("title", /Levels/);

  assert.equal((await visitor.arrive()).cleared, "3");
  const keys = await visitor.page.evaluate(() => Object.keys(localStorage));
  assert(keys.length > 0 && keys.every((key) => key.startsWith("windlass/games/gristle-")), String(keys));
  await goTo(visitor, "odd");
  assert.equal((await visitor.arrive()).cleared, "0");
});

visit("a title stays text, and a game without a workbench has none", async (visitor) => {
  await goTo(visitor, "odd");
  await visitor.startPlaying();
  const { page } = visitor;
  const description = await page.getAttribute("meta[name=description]", "content");
  assert.deepEqual([await page.title(), await page.textContent("h1"), description], Array(3).fill(ODD_TITLE));
  await page.keyboard.press("F1");
  await page.keyboard.press("Escape");
  await visitor.until({ scene: "pause", workbench: "closed" });
  const words = await wordsOnScreen(visitor);
  assert(words.includes("Resume") && !words.includes("Workbench"), words);
});

visit("an exported game plays in a frame on another page", async (visitor) => {
  await goTo(visitor, "gristle");
  const body = `<iframe src="${visitor.address}" width="320" height="180"></iframe>`;
  visitor.address = `${visitor.site}store.html`;
  await visitor.page.route(visitor.address, (route) => route.fulfill({ body, contentType: "text/html" }));
  await visitor.load();
  const frame = visitor.page.frameLocator("iframe");
  await frame.locator("canvas[data-status^='scene=title']").click({ position: { x: 310, y: 90 } });
  await visitor.page.keyboard.press("Enter");
  await frame.locator("canvas[data-status*='level=warm-up']").waitFor();
});

visit("no failure of an exported game names the engine", async (visitor) => {
  await goTo(visitor, "gristle");
  const { page } = visitor;
  /** @param {RegExp} advice */
  const fails = async (advice) => {
    await visitor.load();
    await page.waitForSelector("#failure p");
    assert.match(await wordsOnScreen(visitor), advice);
    await page.unrouteAll();
  };
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm" }));
  await fails(/could not be downloaded[^]*got 4 of/);
  await page.route("**/*.bin", (route) => route.fulfill({ body: "<p>", contentType: "text/html" }));
  await fails(/could not be downloaded[^]*is missing/);
  await page.route("**/*.bin", (route) => route.fulfill({ body: "\x05" }));
  await fails(/damaged or cut short/);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await fails(/needs WebGL/);
});
