// The page's memory over 200 changes of level, each by a link that is followed while the page is open.
// Run it after `cargo build --release && tools/phone --build-only`: node benches/memory.mjs

import { execFileSync } from "node:child_process";

import { launchChromium } from "../tools/web/browser.js";
import { LEVELS } from "../tools/web/bundles.js";
import { SITE } from "../tools/web/paths.js";
import { serve } from "../tools/web/server.js";

const CHANGES = 200;

/** Runs in the page. It stubs out drawing, and counts the wasm's memory and what is kept on the GPU. */
function instrument() {
  const prototype = WebGL2RenderingContext.prototype;
  Object.assign(prototype, { clear: () => {}, drawElements: () => {}, texSubImage2D: () => {} });
  const usage = { wasmBytes: () => 0, objects: 0 };
  const changes = { createTexture: 1, deleteTexture: -1, createBuffer: 1, deleteBuffer: -1 };
  for (const [name, change] of Object.entries(changes)) {
    const original = Reflect.get(prototype, name);
    /** @this {WebGL2RenderingContext} */
    function counted(/** @type {unknown[]} */ ...args) {
      usage.objects += change;
      return Reflect.apply(original, this, args);
    }
    Reflect.set(prototype, name, counted);
  }
  const instantiate = WebAssembly.instantiate;
  /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<object>} */
  const instantiateWatched = async (bytes, imports) => {
    const result = await instantiate(bytes, imports);
    // The game is instantiated last.
    const memory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
    usage.wasmBytes = () => memory.buffer.byteLength;
    return result;
  };
  Object.assign(WebAssembly, { instantiate: instantiateWatched });
  Object.assign(window, { usage });
}

/** @param {string} level */
function codeOf(level) {
  const args = ["share", `maps/${level}.tmx`, "--inputs", `assets/runs/${level}.txt`, "--site", ""];
  return execFileSync("target/release/gyre", args, { encoding: "utf8", stdio: "pipe" }).trim();
}

const codes = LEVELS.map(codeOf);
const { server, port } = await serve(SITE, { host: "127.0.0.1", port: 0 });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 844, height: 390 }, serviceWorkers: "block" });
await page.addInitScript(instrument);
await page.goto(`http://127.0.0.1:${port}/`);
await page.waitForFunction("window.gyre?.state().screen === 'title'");

for (let change = 1; change <= CHANGES; change += 1) {
  const rivalBefore = await page.evaluate("gyre.state().rival_ticks");
  await page.evaluate((code) => (location.hash = code), codes[(change - 1) % codes.length]);
  await page.waitForFunction(`gyre.state().rival_ticks && gyre.state().rival_ticks !== ${rivalBefore}`);
  if (change % codes.length === 0 || change === CHANGES) {
    const megabytes = Number(await page.evaluate("usage.wasmBytes()")) / 2 ** 20;
    const objects = await page.evaluate("usage.objects");
    console.log(`After ${change} changes: ${megabytes.toFixed(0)} MB in the wasm, ${objects} textures and buffers`);
  }
}
await browser.close();
server.close();
