// Levels beside the page, opened with `?level=NAME`.

import assert from "node:assert/strict";
import { visit } from "./harness.js";

/** Holding right finishes it. */
const DASH = "map = '''\n.P..G.\n######\n'''";

/** @type {(visitor: import("./harness.js").Visitor, name: string) => Promise<unknown>} */
async function follow(visitor, name) {
  await visitor.putBesidePage(`${encodeURIComponent(name)}.toml`, DASH);
  await visitor.load(`?level=${encodeURIComponent(name)}`);
  return visitor.until({ scene: "play", level: name.replaceAll(" ", "_") });
}

visit("a link opens a level whatever its file is called", async (visitor) => {
  for (const name of ["my level", "level.v2", "höhle", "100% #1?", "javascript:alert(1)"])
    await follow(visitor, name);
});

visit("a link can name only a level beside the page", async (visitor) => {
  for (const name of ["../elsewhere", "..%5Celsewhere", "/elsewhere", ""]) {
    await visitor.load(`?level=${name}`);
    assert.match(await (await visitor.page.waitForSelector("#failure p")).innerText(), /not here/);
  }
});

visit("a linked level is listed, and clearing it leaves the campaign to be begun", async (visitor) => {
  const { keyboard } = visitor.page;
  await follow(visitor, "höhle");
  await keyboard.down("ArrowRight");
  await visitor.until({ scene: "results", cleared: "1" });
  await keyboard.up("ArrowRight");

  await visitor.page.reload();
  await visitor.until({ scene: "play", notices: "0" });
  await keyboard.press("Escape");
  await visitor.until({ scene: "pause" });
  await visitor.choose("Levels");
  await visitor.until({ scene: "levels", focus: "höhle" });
  await visitor.frames(20);
  await visitor.shot("linked");
  await keyboard.press("Enter");
  await visitor.until({ scene: "play", level: "höhle" });

  assert.equal((await visitor.arrive()).focus, "Play");
});
