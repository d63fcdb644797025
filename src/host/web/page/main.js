// Starts the game, and offers `window.gyre`. The rules, the menus and the touch controls are all in the wasm.

import init, { Game, run } from "gyre-wasm";

import { hideCover, showMessage, showProgress } from "./cover.js";
import { download } from "./download.js";
import { listenForInput } from "./input.js";
import { Library } from "./library.js";
import { keepOffline } from "./offline.js";
import { padPoller } from "./pads.js";
import { canvas, drawOn, followScreen, measure, openContext, wishGranter } from "./screen.js";
import { startSoundOnGesture } from "./sound.js";

const NO_WEBGL = "Gyre needs WebGL2, which this browser lacks or has turned off. Try a current Safari or Chrome.";
const TOO_OLD = "This browser is too old for Gyre. It needs Safari 16.4, Chrome 96 or Firefox 113, or later.";
const NOT_FETCHED = "Gyre could not be downloaded. Check your connection.";
const STOPPED = "Gyre has stopped because of a fault.";
/** Milliseconds by which a screen's refresh may come early and still count, when frames are capped. */
const REFRESH_SLACK = 4;

const library = new Library(BUILD.bundles);

/** @returns {Promise<Game>} */
async function start() {
  const context = openContext();
  if (!context) throw new Error(NO_WEBGL);
  if (!("DecompressionStream" in window)) throw new Error(TOO_OLD);
  await load();

  const level = new URLSearchParams(location.search).get("level") || undefined;
  const touchFirst = matchMedia("(pointer: coarse)").matches;
  const game = new Game(library, measure(), level, BUILD.map, touchFirst, Boolean(document.fullscreenEnabled));
  drawOn(context, game);
  followScreen(game);
  listenForInput(canvas, game);
  startSoundOnGesture(game);
  keepOffline(() => window.gyre.state().screen === "play");
  window.gyre.state = () => JSON.parse(game.state());
  animate(game);
  return game;
}

async function load() {
  const total = BUILD.wasm.bytes + BUILD.bundles[0].bytes;
  let received = 0;
  const count = (/** @type {number} */ bytes) => showProgress((received += bytes) / total);
  try {
    await Promise.all([init({ module_or_path: download(BUILD.wasm, count) }), library.fetch(BUILD.bundles[0], count)]);
  } catch (cause) {
    throw new Error(cause instanceof WebAssembly.CompileError ? TOO_OLD : NOT_FETCHED, { cause });
  }
}

/** @param {Game} game */
function animate(game) {
  const [pollPads, grantWishes] = [padPoller(game), wishGranter(game)];
  /** @type {number | undefined} */
  let last;
  requestAnimationFrame(function refresh(now) {
    try {
      pollPads();
      if (last === undefined || now - last >= 1000 / (game.frameCap ?? Infinity) - REFRESH_SLACK) {
        game.frame((now - (last ?? now)) / 1000);
        if (last === undefined) hideCover();
        last = now;
      }
      grantWishes();
      requestAnimationFrame(refresh);
    } catch (error) {
      showMessage(STOPPED);
      throw error;
    }
  });
}

window.gyre = {
  state: () => ({ screen: "loading", frames: 0, controls: {} }),
  async run(level, inputs) {
    await started;
    for (;;) {
      const summary = run(library, level, inputs);
      if (summary !== undefined) return JSON.parse(summary);
      await library.settled();
    }
  },
};

const started = start();
started.catch((error) => {
  console.error(error);
  showMessage(error instanceof WebAssembly.RuntimeError ? STOPPED : error.message);
});
