// The browser against the desktop: the same bits from the simulation, and the same colours on the screen.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PNG } from "../../tools/web/browser.js";
import { filesIn } from "../../tools/web/bundles.js";
import { ROOT } from "../../tools/web/paths.js";
import { COMPUTER, gyre, LEVELS, prepare, scratchFolder, screenshot, stateOf, until, untilScreen } from "./harness.mjs";

/** Late enough for the level to have faded in. */
const MOMENT_TICKS = 180;

test("every proof gives the same summary and hash as on the desktop", async (t) => {
  const { page, url } = await prepare(t, COMPUTER);
  // With no frames to draw, the processor is free for the runs.
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await page.goto(url);
  const proofs = filesIn("tests/proofs").filter((path) => !path.startsWith("tests/proofs/examples/"));
  assert.ok(proofs.length >= LEVELS.length && proofs.length > 0);
  for (const proof of proofs) {
    const level = proof.replace("tests/proofs/", "").replace(/\..*/, "");
    const inputs = readFileSync(join(ROOT, proof), "utf8");
    const inBrowser = await page.evaluate(([level, inputs]) => window.gyre.run(level, inputs), [level, inputs]);
    assert.deepEqual(inBrowser, JSON.parse(gyre("run", `maps/${level}.tmx`, "--inputs", proof)), proof);
  }
});

test("one moment has the same colours as on the desktop", async (t) => {
  const { page, url } = await prepare(t, COMPUTER);
  // The game sees 60 frames a second however slowly they come, and then time stands still.
  await page.addInitScript((ticks) => {
    const request = window.requestAnimationFrame;
    let time = 0;
    let seen = 0;
    window.requestAnimationFrame = (callback) =>
      request(() => {
        const { frames = 0, tick = 0 } = window.gyre?.state() ?? {};
        if (frames > seen && tick < ticks) {
          time += 1000 / 60;
          seen = frames;
        }
        callback(time);
      });
  }, MOMENT_TICKS);
  await page.goto(`${url}?level=${LEVELS[0]}`);
  await untilScreen(page, "play");
  await page.keyboard.down("ArrowLeft");
  await until(page, (state, ticks) => state.tick >= ticks, MOMENT_TICKS);
  const inBrowser = await screenshot(page);
  const { tick } = await stateOf(page);

  const folder = scratchFolder();
  const inputs = join(folder, "left.txt");
  const picture = join(folder, "desktop.png");
  writeFileSync(inputs, `${tick} left`);
  gyre("render", `maps/${LEVELS[0]}.tmx`, "-o", picture, "--inputs", inputs, "--tick", `${tick}`, "--size", "640x360");
  const onDesktop = PNG.sync.read(readFileSync(picture));

  // Rasterisers differ along edges, and the page adds its own prompts. A wrong gamma or blend changes most pixels.
  const unlike = inBrowser.data.filter((value, at) => Math.abs(value - onDesktop.data[at]) > 3).length;
  const share = unlike / (3 * onDesktop.width * onDesktop.height);
  t.diagnostic(`${(100 * share).toFixed(2)}% of colour values differ by more than 3 in 255`);
  assert.ok(share < 0.03);
});
