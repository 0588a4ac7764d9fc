// The level editor in a browser: its drafts, its files and its workers.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { WINDOW, click, clickToolbar, openEditor, paint, startLevel } from "./editor.js";
import { visit } from "./harness.js";

const FROM_A_FILE = { x: 585, y: 192 };

/** @param {import("./harness.js").Visitor} visitor */
async function download(visitor) {
  const [file] = await Promise.all([
    visitor.page.waitForEvent("download"),
    clickToolbar(visitor, "download"),
  ]);
  return { name: file.suggestedFilename(), level: await text(await file.createReadStream()) };
}

visit(
  "a draft outlives a reload and a closed tab, and is downloaded",
  async (visitor) => {
    await startLevel(visitor, "kept");
    await paint(visitor, "^", 10, 2);
    await startLevel(visitor, "kept");
    await paint(visitor, "*", 12, 2);
    await visitor.shot("editor");
    const later = await visitor.newTab();
    await visitor.page.close();
    await startLevel(later, "kept");
    const { name, level } = await download(later);
    assert.equal(name, "kept.toml");
    assert(level.includes("\n...P......^.*..."), level);
  },
  WINDOW,
);

visit(
  "a file opens as a draft, and one with a mistake is refused",
  async (visitor) => {
    const level = "# Mine\nname = 'Höhle'\nmap = '''\n.P..G\n#####\n'''\n";
    await openEditor(visitor);
    await visitor.shot("editor-open");
    const [chooser] = await Promise.all([
      visitor.page.waitForEvent("filechooser"),
      click(visitor, FROM_A_FILE),
    ]);
    await chooser.setFiles({ name: "cave.toml", mimeType: "text/plain", buffer: Buffer.from(level) });
    await visitor.until({ dialog: "none", map: "5x2", unsaved: "false" });

    await visitor.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["map = 'P??'"], "bad.toml"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await visitor.frames(5);
    await visitor.shot("editor-refusal");
    assert.equal((await download(visitor)).level, level);
  },
  WINDOW,
);

visit(
  "Solve and Playtest work in workers while the editor answers",
  async (visitor) => {
    const { page } = visitor;
    await startLevel(visitor, "tested");
    await paint(visitor, "^", 20, 2);
    await Promise.all([page.waitForEvent("worker"), page.keyboard.press("Control+Enter")]);
    await visitor.until({ search: "found" });
    await Promise.all([page.waitForEvent("worker"), page.keyboard.press("t")]);
    await visitor.until({ playtest: "done" });
    await visitor.shot("editor-playtest");

    await page.keyboard.press("Control+o");
    await visitor.until({ dialog: "open", typing: "true" });
    await page.keyboard.type("mine-the-junction\n", { delay: 30 });
    const { tile_size } = await visitor.until({ file: "mine-the-junction", typing: "false" });
    const [worker] = await Promise.all([page.waitForEvent("worker"), page.keyboard.press("t")]);
    await page.keyboard.press("PageUp");
    await visitor.until((status) => status.playtest === "running" && status.tile_size !== tile_size);
    await Promise.all([worker.waitForEvent("close"), page.keyboard.press("t")]);
    await visitor.until({ playtest: "stopped" });
  },
  WINDOW,
);
