// A real Chromium, a real server, and a visitor who plays the built game in dist/.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { DIST, serve } from "../serve.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, string>} Status What the game says is on screen. */

/** Generous, because WebGL is drawn in software on a machine that may be busy. */
const PATIENCE = 60_000;
/** Small for the same reason. */
const VIEWPORT = { width: 480, height: 270 };

/** A long floor under a ceiling to swing from, with the goal far away. */
const YARD = [
  "#".repeat(120),
  ...Array(7).fill(".".repeat(120)),
  `${".".repeat(20)}P${".".repeat(97)}G.`,
  "#".repeat(120),
];

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
const missing = !executablePath ? "Chromium is not on PATH" : !existsSync(DIST) && "run scripts/build-web.sh";
assert(!(missing && process.env.CI), String(missing));

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {Awaited<ReturnType<typeof serve>>} */
let site;

before(async () => {
  if (missing) return;
  site = await serve({ dir: DIST, port: 0, path: "/some/sub-path/" });
  browser = await chromium.launch({
    executablePath,
    args: [
      ...["--disable-quic", "--no-first-run", "--disable-background-networking"],
      ...["--disable-component-update", "--disable-sync"],
      ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    ],
  });
});

after(async () => {
  await browser?.close();
  site?.server.close();
});

export class Visitor {
  /** @type {string[]} Console errors, exceptions, alerts and requests that leave the site. */
  complaints = [];
  /** What every request must start with. */
  site = site.url;
  /** The page that is loaded. */
  address = site.url;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => message.type() === "error" && this.complaints.push(message.text()));
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("dialog", (dialog) => (this.complaints.push(dialog.message()), dialog.dismiss()));
    page.on(
      "request",
      (request) => request.url().startsWith(this.site) || this.complaints.push(request.url()),
    );
  }

  async load(query = "") {
    await this.page.goto(this.address + query);
  }

  /** Another tab of the same browser, which shares its storage and its complaints. */
  async newTab() {
    const other = new Visitor(await this.page.context().newPage());
    other.complaints = this.complaints;
    return other;
  }

  /**
   * Somebody else, in a fresh profile. Their complaints count as this visitor's.
   * @param {import("playwright-core").BrowserContextOptions} device
   */
  async stranger(device) {
    const other = await inFreshProfile(device);
    other.complaints = this.complaints;
    return other;
  }

  /**
   * What `windlass trace` prints inside the page.
   * @param {string} level A built-in level's name, or a link.
   * @param {string} replay
   * @returns {Promise<string>}
   */
  trace(level, replay) {
    return this.page.evaluate(
      ([level, replay]) => {
        // The page's own modules stand beside its main script.
        const main = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
        return import(new URL("trace.js", main.src).href).then(({ trace }) => trace(level, replay));
      },
      [level, replay],
    );
  }

  async arrive() {
    await this.load();
    return this.until({ scene: "title" });
  }

  /** From the title into the first level, by keyboard. */
  async startPlaying() {
    await this.arrive();
    await this.page.keyboard.press("Enter");
    return this.until({ scene: "play", state: "ground" });
  }

  /**
   * Straight into a level of the tests' own, so that no change to the campaign matters.
   * @param {string} more Lines for the end of its file.
   */
  async enterYard(more = "") {
    await this.putBesidePage("yard.toml", `map = '''\n${YARD.join("\n")}\n'''\n${more}`);
    await this.load("?level=yard");
    return this.until({ scene: "play", state: "ground" });
  }

  /**
   * @param {string} name
   * @param {string} body
   */
  async putBesidePage(name, body) {
    await this.page.route(site.url + name, (route) => route.fulfill({ body, contentType: "text/plain" }));
  }

  /**
   * Steps down a menu to the item with this label, written with `_` for a space.
   * @param {string} label
   * @param {() => Promise<void>} down
   */
  async moveTo(label, down = () => this.page.keyboard.press("ArrowDown")) {
    for (let steps = 0, { focus } = await this.status(); focus !== label; steps++) {
      assert(steps < 20, `the menu has no item ${label}`);
      await down();
      const before = focus;
      ({ focus } = await this.until((status) => status.focus !== before));
    }
  }

  /**
   * Steps down a menu to this item, and presses Enter on it.
   * @param {string} label
   */
  async choose(label) {
    await this.moveTo(label);
    await this.page.keyboard.press("Enter");
  }

  /**
   * Every status since the last look, the present one last, so that a slow test misses nothing brief.
   * @returns {Promise<Status[]>}
   */
  async news() {
    const lines = await this.page.evaluate(() => [
      ...Reflect.get(window, "statuses").splice(0),
      document.querySelector("canvas")?.dataset.status ?? "",
    ]);
    return lines.map(parse);
  }

  async status() {
    return (await this.news()).at(-1) ?? {};
  }

  /**
   * @param {Status | ((status: Status) => boolean)} wanted
   * @returns {Promise<Status>}
   */
  async until(wanted) {
    const holds = (/** @type {Status} */ status) =>
      typeof wanted === "function"
        ? wanted(status)
        : Object.entries(wanted).every(([key, value]) => status[key] === value);
    for (const deadline = Date.now() + PATIENCE; ; await this.frames(1)) {
      const news = await this.news();
      const status = news.find(holds);
      if (status) return status;
      if (Date.now() > deadline || (await this.page.isVisible("#failure"))) {
        const sought = typeof wanted === "function" ? wanted : JSON.stringify(wanted);
        const page = await this.page.innerText("#cover");
        assert.fail(`never saw ${sought}; last ${JSON.stringify(news.at(-1))}; ${page}; ${this.complaints}`);
      }
    }
  }

  /** @param {number} count */
  async frames(count) {
    await this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** @param {number} count */
  async ticks(count) {
    const from = Number((await this.status()).tick);
    return this.until(({ tick }) => Number(tick) >= from + count);
  }

  /** A blank or broken canvas has a handful of colours; the game has hundreds. */
  async seesPicture() {
    const { data } = PNG.sync.read(await this.page.screenshot());
    const colours = new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4));
    assert(await this.page.isHidden("#cover"), "the cover hides the game");
    assert(colours.size > 300, `only ${colours.size} colours`);
  }

  /**
   * Keeps a screenshot in WINDLASS_SHOTS, if that is set.
   * @param {string} name
   */
  async shot(name) {
    const folder = process.env.WINDLASS_SHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}

/** Runs in the page. */
function noteStatuses() {
  /** @type {(string | undefined)[]} */
  const statuses = [];
  const note = () => statuses.push(document.querySelector("canvas")?.dataset.status);
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-status"] });
  Object.assign(window, { statuses });
}

/** @type {(line: string) => Status} */
const parse = (line) => Object.fromEntries(line.split(" ").map((word) => word.split("=")));

/** @param {import("playwright-core").BrowserContextOptions} device */
async function inFreshProfile(device) {
  const context = await browser.newContext({ viewport: VIEWPORT, ...device });
  await context.addInitScript(noteStatuses);
  return new Visitor(await context.newPage());
}

/**
 * One test in a fresh browser profile. Any complaint that the test has not cleared fails it.
 * @param {string} name
 * @param {(visitor: Visitor) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
export function visit(name, body, device = {}) {
  test(name, { skip: missing }, async () => {
    try {
      const visitor = await inFreshProfile(device);
      await body(visitor);
      assert.deepEqual(visitor.complaints, []);
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  });
}
