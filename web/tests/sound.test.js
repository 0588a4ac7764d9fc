// What reaches the browser's speakers.

import assert from "node:assert/strict";
import { visit } from "./harness.js";

/** Copies whatever is sent to the speakers into `window.ear`. */
function eavesdrop() {
  const connect = /** @type {(this: AudioNode, to: AudioNode) => AudioNode} */ (AudioNode.prototype.connect);
  Object.assign(AudioNode.prototype, {
    /** @type {typeof connect} */
    connect(to) {
      if (to instanceof AudioDestinationNode) {
        Object.assign(window, {
          ear: connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 })),
        });
      }
      return connect.call(this, to);
    },
  });
}

/**
 * The last two thirds of a second, once they are louder than `least` at their peak.
 * @type {(visitor: import("./harness.js").Visitor, least: number) => Promise<number[]>}
 */
async function hears({ page }, least) {
  const heard = await page.waitForFunction((least) => {
    const samples = new Float32Array(32768);
    Reflect.get(window, "ear")?.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > least) && [...samples];
  }, least);
  return /** @type {number[]} */ (await heard.jsonValue());
}

visit("music starts at the first key, with no click between its pieces", async (visitor) => {
  await visitor.page.addInitScript(eavesdrop);
  await visitor.arrive();
  await visitor.page.keyboard.press("Shift+F2");
  await hears(visitor, 0.02);
  // Each listen spans several pieces. A starved machine may drop out in one, but a bad join spoils all.
  const sharpest = [];
  for (let listen = 0; listen < 3; listen++) {
    await visitor.page.waitForTimeout(700);
    const s = await hears(visitor, 0.005);
    sharpest.push(
      Math.max(...s.slice(3).map((last, at) => Math.abs(last - 3 * s[at + 2] + 3 * s[at + 1] - s[at]))),
    );
  }
  assert(Math.min(...sharpest) < 0.002, String(sharpest));
  const latency = await visitor.page.evaluate(() => Reflect.get(window, "ear").context.baseLatency);
  assert(latency < 0.04, `${latency} s of buffering`);
});

visit("with the music off, a jump is heard", async (visitor) => {
  await visitor.page.addInitScript(eavesdrop);
  await visitor.page.addInitScript(() =>
    localStorage.setItem("windlass/settings.toml", "format = 1\n[volume]\nmusic = 0.0"),
  );
  await visitor.enterYard();
  await visitor.page.keyboard.press("F2");
  await visitor.page.waitForFunction(() => Reflect.get(window, "ear")?.context.currentTime > 1.5);
  assert((await hears(visitor, -1)).every((sample) => Math.abs(sample) < 1e-4));
  await Promise.all([hears(visitor, 0.03), visitor.page.keyboard.press("Space")]);
});

visit("without Web Audio the game plays in silence, with one notice", async (visitor) => {
  await visitor.page.addInitScript(() => Reflect.deleteProperty(window, "AudioContext"));
  await visitor.enterYard();
  await visitor.page.keyboard.press("Space");
  assert.equal((await visitor.ticks(30)).notices, "1");
});
