// Takes the page's clock and frames into the test's hands, so that timed input lands on exact ticks.

export const TICK = 1000 / 120;

/**
 * Call before loading. The game runs freely until `stop`.
 * @param {import("./harness.js").Visitor} visitor
 */
export async function takeClock({ page }) {
  await page.addInitScript(() => {
    // A plain epoch time has too few digits left for thirds of a millisecond.
    const clock = { time: 0, stopped: false };
    Date.now = () => clock.time;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        if (draw !== window.animation) return draw(time);
        if (clock.stopped) return;
        clock.time += 1000 / 60;
        draw(time);
      });
    Object.assign(window, { clock });
  });
  return {
    /** Nobody sees the frames from here on, so the slow work of filling their pixels is left out. */
    stop: () =>
      page.evaluate(() => {
        Reflect.get(window, "clock").stopped = true;
        const gl = document.querySelector("canvas")?.getContext("webgl") ?? {};
        Object.assign(gl, { drawElements() {}, drawElementsInstanced() {} });
      }),
    /**
     * Draws one frame after each of these waits, in milliseconds.
     * @param {number[]} waits
     */
    frames: (waits) =>
      page.evaluate((waits) => {
        for (const wait of waits) {
          Reflect.get(window, "clock").time += wait;
          wasm_exports.frame();
        }
      }, waits),
  };
}
