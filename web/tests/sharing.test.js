// A level is made in the browser, sent as a link, and answered.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { campaign, routePath, shareOnDesktop, traceOnDesktop } from "./campaign.js";
import { WINDOW, clickToolbar, paint, startLevel } from "./editor.js";
import { visit } from "./harness.js";

/** @typedef {import("./harness.js").Visitor} Visitor */

const COPYING = { permissions: ["clipboard-read", "clipboard-write"] };

/** @param {Visitor} visitor */
async function copiedLink(visitor) {
  await visitor.until({ scene: "share" });
  await visitor.choose("Copy_the_link");
  await visitor.until(({ news }) => news.startsWith("Copied"));
  return visitor.page.evaluate(() => navigator.clipboard.readText());
}

/** @type {(visitor: Visitor, scene: string) => Promise<import("./harness.js").Status>} */
async function runRightUntil(visitor, scene) {
  await visitor.page.keyboard.down("ArrowRight");
  const status = await visitor.until({ scene });
  await visitor.page.keyboard.up("ArrowRight");
  return status;
}

/** @param {string} page */
const firstLevelsLink = (page) =>
  shareOnDesktop(campaign[0], "--replay", routePath(`${campaign[0]}.toml`), "--page", page);

visit(
  "a drawn level is played, shared, beaten in a fresh profile, and the answer has the desktop's hashes",
  async (maker) => {
    await startLevel(maker, "gift");
    await paint(maker, "*", 20, 2);
    await maker.page.keyboard.press("Shift+Enter");
    await maker.until(({ scene, tick }) => scene === "try_out" && Number(tick) > 360);
    await runRightUntil(maker, "editor");
    await clickToolbar(maker, "share");
    const { time } = await maker.until({ scene: "share" });
    const link = await copiedLink(maker);
    assert(link.startsWith(`${maker.address}#play=`), link);
    await maker.page.close();

    const friend = await maker.stranger(COPYING);
    await friend.page.goto(link);
    await friend.until({ scene: "play", to_beat: time, ghosts: "Rival", cleared: "0" });
    await friend.page.keyboard.press("r");
    assert.match((await runRightUntil(friend, "results")).verdict, /^Beat_Rival_by/);
    await friend.until({ focus: "Send_a_link_back" });
    await friend.page.keyboard.press("Enter");
    const answer = await copiedLink(friend);

    const [best] = await friend.page.evaluate(() =>
      Object.keys(localStorage).flatMap((key) => (/best.*replay/.test(key) ? [localStorage[key]] : [])),
    );
    const onDesktop = traceOnDesktop(answer, answer);
    assert.equal(await friend.trace(answer, best), onDesktop);
    assert.match(onDesktop, /hash[^]*collected[^]*finished/);
  },
  { ...WINDOW, ...COPYING },
);

visit(
  "a link from the desktop is kept, and leaves the address so that a reload is free of it",
  async (visitor) => {
    await visitor.page.goto(firstLevelsLink(visitor.address));
    const { level } = await visitor.until({ scene: "play", ghosts: "Rival" });
    assert.equal(visitor.page.url(), visitor.address);
    await visitor.page.reload();
    await visitor.until({ scene: "title", focus: "Play" });
    await visitor.choose("Levels");
    await visitor.until({ scene: "levels" });
    await visitor.page.keyboard.press("ArrowLeft");
    await visitor.until({ focus: level });
  },
);

visit("a cut, mangled, oversized or newer link gets a message and a way on", async (visitor) => {
  const link = firstLevelsLink(visitor.address);
  const links = {
    cut_short: link.slice(0, -30) + "<img src=x onerror=alert(1)>",
    damaged: link.replace("=1eN", "=1AA"),
    more_than_a_link_may: link + "A".repeat(1_000_000),
    newer_version: link.replace("=1", "=2"),
  };
  for (const [cause, address] of Object.entries(links)) {
    await visitor.page.goto(address);
    assert.match((await visitor.until({ scene: "bad_link" })).says, new RegExp(cause));
    await visitor.choose("On_to_the_game");
    await visitor.until({ scene: "title" });
  }
});

visit(
  "where the clipboard is refused, a link is shown to copy, and can be a file that opens",
  async (visitor) => {
    const { page } = visitor;
    await page.addInitScript(
      () => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))),
    );
    await visitor.putBesidePage("dash.toml", "name = '<b>Dash'\nmap = '''\n.P...G\n######\n'''");
    await visitor.load("?level=dash");
    await visitor.until({ scene: "play" });
    await runRightUntil(visitor, "results");
    await visitor.until({ focus: "Retry" });
    await visitor.choose("Share");
    await visitor.until({ scene: "share" });
    await page.keyboard.press("Enter");
    await page.waitForSelector("#to-copy");
    const link = await page.inputValue("#to-copy");
    await visitor.shot("copy-by-hand");
    await page.click("dialog button");

    const [file] = await Promise.all([page.waitForEvent("download"), visitor.choose("Save_it_as_a_file")]);
    assert.equal((await text(await file.createReadStream())).trim(), link);
    await visitor.arrive();
    await visitor.choose("Open_a_link");
    await visitor.until({ scene: "open_link" });
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visitor.choose("Choose_a_file")]);
    await chooser.setFiles(await file.path());
    await visitor.until({ scene: "play", ghosts: "Rival" });
  },
);

visit(
  "a link that is pasted on the title opens",
  async (visitor) => {
    await visitor.arrive();
    await visitor.page.evaluate(
      (link) => navigator.clipboard.writeText(link),
      firstLevelsLink(visitor.address),
    );
    await visitor.page.keyboard.press("Control+v");
    await visitor.until({ scene: "play", ghosts: "Rival" });
  },
  COPYING,
);
