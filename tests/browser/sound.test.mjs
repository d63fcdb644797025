// Sound: its timing, and the ways in which a network or Safari silences it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { playRoom, prepare, TINY, untilScreen } from "./harness.mjs";
import { FAULTS } from "./network.mjs";

/** @import { Page } from "../../tools/web/browser.js" */

/**
 * What `recordSound` has seen. Times are in seconds on the context's clock.
 * @typedef {object} Recording
 * @property {AudioContext[]} contexts
 * @property {{ context: number, madeAt: number, start: number, end: number, peak: number }[]} buffers
 */

/** @type {Recording} Only in the page, where `recordSound` makes it. */
const recording = { contexts: [], buffers: [] };

function recordSound() {
  /** @type {Recording} */
  const recording = { contexts: [], buffers: [] };
  Object.assign(window, { recording });
  const { createBufferSource } = AudioContext.prototype;
  AudioContext.prototype.createBufferSource = function () {
    if (!recording.contexts.includes(this)) recording.contexts.push(this);
    const context = recording.contexts.indexOf(this);
    const madeAt = this.currentTime;
    const source = createBufferSource.call(this);
    source.start = (start = 0) => {
      AudioBufferSourceNode.prototype.start.call(source, start);
      const buffer = /** @type {AudioBuffer} */ (source.buffer);
      const peak = Math.max(...buffer.getChannelData(0));
      recording.buffers.push({ context, madeAt, start, end: start + buffer.duration, peak });
    };
    return source;
  };
}

/**
 * @param {Page} page
 * @param {number} count
 */
async function untilMoreBuffers(page, count) {
  const before = await page.evaluate(() => recording.buffers.length);
  await page.waitForFunction((wanted) => recording.buffers.length >= wanted, before + count);
}

test("after long frames, no buffer starts in the past or overlaps another", async (t) => {
  const page = await playRoom(t, TINY, recordSound);
  await page.keyboard.press("KeyD");
  await page.waitForFunction(() => recording.buffers.some((buffer) => buffer.peak > 0.01));
  for (const seconds of [0.05, 0.12, 0.6]) {
    await page.evaluate((seconds) => {
      const [context] = recording.contexts;
      const end = context.currentTime + seconds;
      while (context.currentTime < end);
    }, seconds);
    await untilMoreBuffers(page, 20);
  }

  const buffers = await page.evaluate(() => recording.buffers);
  assert.deepEqual(
    buffers.filter((buffer) => buffer.start < buffer.madeAt),
    [],
  );
  const gaps = buffers.slice(1).map((buffer, index) => buffer.start - buffers[index].end);
  const rounding = 1e-9;
  assert.deepEqual(
    gaps.filter((gap) => gap < -rounding),
    [],
  );
  assert.ok(
    gaps.some((gap) => gap > 0.3),
    "the longest frame did not empty the queue",
  );
  assert.ok(
    gaps.some((gap) => Math.abs(gap) < rounding),
    "no two buffers join",
  );
});

test("music that failed is fetched again, and plays", async (t) => {
  const { page, url, spoil, untilRequested } = await prepare(t, TINY);
  await page.addInitScript(recordSound);
  const mend = spoil(/^music-title/, FAULTS.unavailable);
  await page.goto(url);
  await untilScreen(page, "title");
  await page.keyboard.press("KeyQ");
  await untilRequested(/^music-title/, 2);
  mend();
  await untilRequested(/^music-title/, 3);
  await page.waitForFunction(() => (recording.buffers.at(-1)?.peak ?? 0) > 0.01);
});

test("an iPhone is asked to play whatever its silent switch says", async (t) => {
  const page = await playRoom(t, TINY, () => (navigator.audioSession = { type: "auto" }));
  await page.keyboard.press("KeyD");
  assert.equal(await page.evaluate(() => navigator.audioSession?.type), "playback");
});

test("a context that says it is running while its clock stands still is restarted", async (t) => {
  const page = await playRoom(t, TINY, recordSound);
  await page.keyboard.press("KeyD");
  await untilMoreBuffers(page, 5);
  await page.evaluate(async () => {
    const [context] = recording.contexts;
    await context.suspend();
    Object.defineProperty(context, "state", { value: "running" });
  });
  await untilMoreBuffers(page, 20);
});

test("a context that cannot be restarted is replaced at a gesture", async (t) => {
  const page = await playRoom(t, TINY, recordSound);
  await page.keyboard.press("KeyD");
  await untilMoreBuffers(page, 5);
  await page.evaluate(() => {
    const [context] = recording.contexts;
    Object.defineProperty(context, "currentTime", { value: context.currentTime });
  });
  await page.waitForFunction(() => {
    dispatchEvent(new Event("touchend"));
    return recording.buffers.some((buffer) => buffer.context === 1 && buffer.peak > 0.01);
  });
  await page.waitForFunction(() => recording.contexts[0].state === "closed");
});
