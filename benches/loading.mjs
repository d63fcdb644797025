// The longest that the page holds up the browser on its way into each level, against a steady frame of that level.
// Run it after `tools/phone --build-only`: node benches/loading.mjs [LEVEL...]

import { launchChromium } from "../tools/web/browser.js";
import { LEVELS } from "../tools/web/bundles.js";
import { SITE } from "../tools/web/paths.js";
import { serve } from "../tools/web/server.js";

const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** Enough for the level to fade in, for the rival's run to be replayed, and for the browser to optimise the wasm. */
const SETTLING_FRAMES = 240;
const STEADY_FRAMES = 120;

/** @typedef {{ name: string, ms: number }} Call */

/** Runs in the page. It times every call into the wasm, and stubs out uploading and drawing. */
function instrument() {
  for (const name of ["clear", "drawElements", "bufferData", "texSubImage2D"]) {
    Object.assign(WebGL2RenderingContext.prototype, { [name]: () => {} });
  }
  /** @type {Call[]} */
  const calls = [];
  const timed = (/** @type {string} */ name, /** @type {Function} */ exported) =>
    function (/** @type {unknown[]} */ ...args) {
      const start = performance.now();
      const result = exported(...args);
      calls.push({ name, ms: performance.now() - start });
      return result;
    };
  const instantiate = WebAssembly.instantiate;
  /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<object>} */
  const instantiateTimed = async (bytes, imports) => {
    const { instance, module } = await instantiate(bytes, imports);
    const exports = { ...instance.exports };
    for (const [name, exported] of Object.entries(exports)) {
      if (/^(game|launch)_/.test(name) && exported instanceof Function) exports[name] = timed(name, exported);
    }
    return { instance: { exports }, module };
  };
  Object.assign(WebAssembly, { instantiate: instantiateTimed });
  Object.assign(window, { takeCalls: () => calls.splice(0) });
}

/**
 * @param {import("../tools/web/browser.js").Page} page
 * @param {number} count
 * @returns {Promise<Call[]>} All that have been made since it was last asked.
 */
async function callsAfterFrames(page, count) {
  const frames = Number(await page.evaluate("gyre.state().frames"));
  await page.waitForFunction(`gyre.state().frames >= ${frames + count}`, undefined, { polling: 100 });
  return page.evaluate("takeCalls()");
}

/** @param {string} level */
async function measure(level) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.addInitScript(instrument);
  // With gold, there is a rival's run to replay.
  const progress = { version: 1, levels: { [level.replace(/\d+-/g, "")]: { medal: "gold" } } };
  await page.addInitScript((text) => localStorage.setItem("gyre/progress.json", text), JSON.stringify(progress));
  await page.goto(`http://127.0.0.1:${port}/?level=${level}`);
  await page.waitForFunction("window.gyre?.state().screen === 'play'", undefined, { polling: 100 });
  const loading = await callsAfterFrames(page, SETTLING_FRAMES);
  await page.keyboard.down("ArrowRight");
  const steady = (await callsAfterFrames(page, STEADY_FRAMES)).filter((call) => call.name === "game_frame");
  await context.close();

  const [longest] = loading.sort((one, other) => other.ms - one.ms);
  const steadyMs = steady.reduce((sum, call) => sum + call.ms, 0) / steady.length;
  return { longest, steadyMs, ratio: longest.ms / steadyMs };
}

const named = process.argv.slice(2);
const { server, port } = await serve(SITE, { host: "127.0.0.1", port: 0 });
const browser = await launchChromium();
for (const level of named.length > 0 ? named : LEVELS) {
  const { longest, steadyMs, ratio } = await measure(level);
  const times = `${longest.ms.toFixed(1)} ms in ${longest.name}, against ${steadyMs.toFixed(2)} ms`;
  console.log(`${level.padEnd(44)} ${ratio.toFixed(0).padStart(4)} steady frames (${times})`);
}
await browser.close();
server.close();
