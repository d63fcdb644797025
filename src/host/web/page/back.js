// The system's Back. While the game has a screen to go back to, spare entries in the history keep the page from closing.

import { onGesture } from "./gestures.js";

/** @import { Game } from "gyre-wasm" */

/**
 * Chrome skips entries that are added after a Back with no touch between, so there must be enough for the longest way
 * up: from the touch editor to the settings, the pause menu, the map and the title.
 */
const SPARE_ENTRIES = 4;

/** @returns {number} How many spare entries there are, up to and including the current one. */
const depth = () => history.state?.gyreDepth ?? 0;

/**
 * @param {Game} game
 * @returns {() => void} To call after each frame.
 */
export function backCatcher(game) {
  let lastDepth = depth();
  let mayAddEntries = true;
  let isRemovingEntries = false;

  onGesture(() => (mayAddEntries = true));
  addEventListener("popstate", () => {
    if (depth() < lastDepth && !isRemovingEntries) {
      game.back();
      mayAddEntries = depth() === 0;
    }
    lastDepth = depth();
    isRemovingEntries = false;
  });

  return () => {
    if (isRemovingEntries) return;
    if (!game.takesBack && lastDepth > 0) {
      isRemovingEntries = true;
      history.go(-lastDepth);
    }
    while (game.takesBack && mayAddEntries && lastDepth < SPARE_ENTRIES) {
      lastDepth += 1;
      history.pushState({ gyreDepth: lastDepth }, "");
    }
  };
}
