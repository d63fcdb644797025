// Starts the game, and offers `window.gyre`. The rules, the menus and the touch controls are all in the wasm.

import { Launch, run } from "gyre-wasm";

import { followLinks, readAddress } from "./address.js";
import { runFrames } from "./frames.js";
import { listenForInput } from "./input.js";
import { Library } from "./library.js";
import { fallBackToKeptBuild, load } from "./load.js";
import { keepOffline } from "./offline.js";
import { prefetchLevels } from "./prefetch.js";
import { NoWebGlError, reportProblem } from "./problems.js";
import { followOtherTabs } from "./saves.js";
import { canvas, drawOn, followScreen, measure, openContext } from "./screen.js";
import { connectServices } from "./services.js";
import { finishLaunch } from "./slices.js";
import { startSoundOnGesture } from "./sound.js";

const library = new Library(BUILD.bundles);

async function start() {
  const context = openContext();
  if (!context) throw new NoWebGlError();
  const neededFiles = await load(library);

  const touchFirst = matchMedia("(pointer: coarse)").matches;
  const launch = new Launch(library, measure(), readAddress(), touchFirst, Boolean(document.fullscreenEnabled));
  const game = await finishLaunch(launch);
  drawOn(context, game);
  await runFrames(game);
  followScreen(game);
  listenForInput(canvas, game);
  connectServices(game);
  followOtherTabs(game);
  followLinks(game);
  startSoundOnGesture(game);
  window.gyre.state = () => JSON.parse(game.state());
  prefetchLevels(library);
  // Last, so that a build which cannot draw never replaces one that can.
  keepOffline(neededFiles);
}

/** @param {unknown} error */
async function failToStart(error) {
  console.error(error);
  const fellBack = await fallBackToKeptBuild();
  if (!fellBack) reportProblem(error);
}

window.gyre = {
  state: () => ({ screen: "loading", frames: 0, controls: {} }),
  async run(level, inputs) {
    await started;
    for (;;) {
      const summary = run(library, level, inputs);
      if (summary !== undefined) return JSON.parse(summary);
      await library.nextChange();
    }
  },
};

// Only iOS has `standalone`. See the class in `style.css`.
document.documentElement.classList.toggle("ios-app", navigator.standalone === true);

const started = start();
started.catch(failToStart);
