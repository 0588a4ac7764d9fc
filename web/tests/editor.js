// Working the level editor as a designer does.

/** @typedef {import("./harness.js").Visitor} Visitor */

export const WINDOW = { viewport: { width: 900, height: 600 } };
/** Where the buttons stand in that window. */
const TOOLBAR = { download: { x: 170, y: 28 }, share: { x: 245, y: 28 } };

/** @type {(visitor: Visitor, place: { x: number, y: number }) => Promise<void>} */
export async function click(visitor, { x, y }) {
  await visitor.page.mouse.move(x, y);
  await visitor.frames(2);
  await visitor.page.mouse.click(x, y);
  await visitor.frames(4);
}

/** @type {(visitor: Visitor, button: keyof typeof TOOLBAR) => Promise<void>} */
export const clickToolbar = (visitor, button) => click(visitor, TOOLBAR[button]);

/** @param {Visitor} visitor */
export async function openEditor(visitor) {
  await visitor.arrive();
  await visitor.choose("Level_editor");
  await visitor.until({ scene: "editor", dialog: "open", typing: "true" });
}

/**
 * Opens the draft of this name, which is made if it is new.
 * @type {(visitor: Visitor, name: string) => Promise<void>}
 */
export async function startLevel(visitor, name) {
  await openEditor(visitor);
  await visitor.page.keyboard.type(name);
  await visitor.frames(2);
  await visitor.page.keyboard.press("Enter");
  await visitor.until({ dialog: "none", file: name, typing: "false" });
}

/** @type {(visitor: Visitor, tile: string, x: number, y: number) => Promise<void>} */
export async function paint(visitor, tile, x, y) {
  await visitor.page.keyboard.type(tile);
  await visitor.frames(2);
  const status = await visitor.status();
  const size = Number(status.tile_size);
  await click(visitor, {
    x: Number(status.origin_x) + (x + 0.5) * size,
    y: Number(status.origin_y) - (y + 0.5) * size,
  });
}
