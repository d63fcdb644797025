// The page in the engines of Firefox and Safari: it starts, plays by keys, draws, gives the desktop's bits, and
// is kept for offline play.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PNG } from "../../tools/web/browser.js";
import { ROOT, SITE } from "../../tools/web/paths.js";
import { Engine, poll, startFirefox, startWebKit } from "./engines.mjs";
import { gyre, LAST_LEVEL, LEVELS, roomSite, scratchFolder } from "./harness.mjs";
import { FAULTS, startServer } from "./network.mjs";

/** The loading cover has a few thousand colours at most, and a blank canvas has one. */
const MIN_COLORS = 10_000;
/** Late enough for the level to have faded in. */
const FADED_IN_TICKS = 180;

/**
 * @param {Engine} engine
 * @param {string} condition An expression of the game's `state`.
 */
function untilState(engine, condition) {
  return poll(condition, () => engine.evaluate(`window.gyre && ((state) => ${condition})(window.gyre.state())`));
}

/** @param {Engine} engine */
async function playByKeys(engine) {
  await untilState(engine, `state.screen === "play" && state.grounded`);
  const { x } = await engine.evaluate("window.gyre.state()");
  await engine.key("keyDown", "d");
  await untilState(engine, `state.x > ${x + 1}`);
  await engine.key("keyUp", "d");
  await untilState(engine, `state.held === "-" && state.grounded`);
  await engine.key("keyDown", " ");
  await untilState(engine, `state.held === "jump"`);
  await engine.key("keyUp", " ");
}

/** @param {Engine} engine */
async function countColors(engine) {
  await engine.key("keyDown", "a");
  await untilState(engine, `state.tick > ${FADED_IN_TICKS}`);
  await engine.key("keyUp", "a");
  const { data } = PNG.sync.read(await engine.screenshot());
  const colors = new Set();
  for (let at = 0; at < data.length; at += 4) colors.add(data.readUInt32LE(at));
  return colors.size;
}

/**
 * @param {Engine} engine
 * @param {string} level
 */
async function assertProofMatchesDesktop(engine, level) {
  const proof = `tests/proofs/${level}.txt`;
  const inputs = readFileSync(join(ROOT, proof), "utf8");
  const inBrowser = await engine.evaluate(`window.gyre.run(${JSON.stringify(level)}, ${JSON.stringify(inputs)})`);
  assert.equal(inBrowser.outcome, "goal", proof);
  assert.deepEqual(inBrowser, JSON.parse(gyre("run", `maps/${level}.tmx`, "--inputs", proof)), proof);
}

/** The last level of each world, which has the most in it. */
function finales() {
  const byWorld = new Map(LEVELS.map((level) => [level.split("/")[0], level]));
  return [...byWorld.values()];
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} plays by keys, draws, gives the desktop's hash for each world, and keeps the game`, async (t) => {
    const folder = scratchFolder();
    cpSync(SITE, folder, { recursive: true });
    const { url, spoil, stopServer } = await startServer(folder);
    t.after(stopServer);
    const engine = new Engine(await start(t));
    await engine.open(`${url}?level=${LEVELS[0]}`);
    await playByKeys(engine);

    const colors = await countColors(engine);
    t.diagnostic(`${colors} colours`);
    assert.ok(colors > MIN_COLORS, `the picture has only ${colors} colours`);

    // With no frames to draw, the processor is free for the runs.
    await engine.evaluate("void (window.requestAnimationFrame = () => 0)");
    assert.ok(finales().length >= 4);
    for (const level of finales()) await assertProofMatchesDesktop(engine, level);

    // An update to the bare room fails, so it is the kept build that opens, on its title.
    await untilState(engine, `document.getElementById("offline").dataset.status === "ready"`);
    cpSync(roomSite(), folder, { recursive: true });
    spoil(/^wasm/, FAULTS.unavailable);
    await engine.open(url);
    await untilState(engine, `state.screen === "title" && state.frames > 1`);

    stopServer();
    await engine.open(`${url}?level=${LAST_LEVEL}`);
    await untilState(engine, `state.screen === "play"`);
  });
}
