// The frame loop.

import { hideCover } from "./cover.js";
import { tellOfflineOfScreen } from "./offline.js";
import { padPoller } from "./pads.js";
import { tellPrefetchOfScreen } from "./prefetch.js";
import { reportProblem } from "./problems.js";
import { tellSavesOfScreen } from "./saves.js";
import { requestFollower } from "./screen.js";
import { tellServicesOfScreen } from "./services.js";
import { finishWork } from "./slices.js";
import { keepAwake } from "./wake-lock.js";

/** @import { Game } from "gyre-wasm" */

/** When frames are capped, a refresh of the screen may come this early and still count. */
const REFRESH_SLACK_MS = 4;
/** During play the game's state describes the whole level, so it is read only once in this many frames. */
const FRAMES_PER_STATE_IN_PLAY = 15;

/**
 * Resolves once the first frame has been drawn, and rejects if that fails. A fault in a later frame is shown to the player.
 * @param {Game} game
 */
export async function runFrames(game) {
  const pollPads = padPoller(game);
  const followRequests = requestFollower(game);
  const watchScreen = screenWatcher(game);
  /** @type {number | undefined} */
  let lastFrameAt;
  let isWorking = false;

  async function workBetweenFrames() {
    isWorking = true;
    await finishWork(game).catch(stop);
    isWorking = false;
  }

  /** @param {number} now */
  function refresh(now) {
    try {
      pollPads();
      lastFrameAt ??= now;
      const elapsed = now - lastFrameAt;
      const shortestFrame = game.frameCap ? 1000 / game.frameCap : 0;
      if (elapsed >= shortestFrame - REFRESH_SLACK_MS) {
        game.frame(elapsed / 1000);
        lastFrameAt = now;
        watchScreen();
      }
      if (game.hasWork && !isWorking) workBetweenFrames();
      followRequests();
      requestAnimationFrame(refresh);
    } catch (error) {
      stop(error);
    }
  }

  // The level is built, its first frame shows which pictures to upload, and the second has them.
  do {
    await finishWork(game);
    game.frame(0);
  } while (game.hasWork);
  hideCover();
  requestAnimationFrame(refresh);
}

/** @param {unknown} error */
function stop(error) {
  keepAwake(false);
  reportProblem(error);
  throw error;
}

/**
 * Passes on which screen is up to the parts of the page that follow it.
 * @param {Game} game
 * @returns {() => void} To call after each frame.
 */
function screenWatcher(game) {
  let framesToSkip = 0;
  return () => {
    framesToSkip -= 1;
    if (framesToSkip > 0) return;
    const { screen } = JSON.parse(game.state());
    if (screen === "play") framesToSkip = FRAMES_PER_STATE_IN_PLAY;
    tellOfflineOfScreen(screen);
    tellPrefetchOfScreen(screen);
    tellSavesOfScreen(screen);
    tellServicesOfScreen(screen);
    keepAwake(screen === "play");
  };
}
