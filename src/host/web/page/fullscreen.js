// Keeps the page in full screen, or out of it, as the player's setting says.

import { onGesture } from "./gestures.js";

/** @import { Game } from "gyre-wasm" */

/**
 * @param {Game} game
 * @returns {() => void} To call after each frame.
 */
export function fullscreenKeeper(game) {
  let wasWanted = game.wantsFullscreen;
  let hadGesture = false;

  onGesture(() => (hadGesture = true));
  document.addEventListener("fullscreenchange", () => {
    // A phone may end full screen as it switches apps. That was not the player's choice, so the setting stays.
    if (!document.hidden) game.fullscreen(Boolean(document.fullscreenElement));
  });

  return () => {
    const isWanted = game.wantsFullscreen;
    const hasChanged = isWanted !== wasWanted;
    const isFullscreen = Boolean(document.fullscreenElement);
    if (isWanted && !isFullscreen && (hadGesture || hasChanged) && document.fullscreenEnabled) {
      // After a refusal the setting stays on, and the next gesture asks again.
      document.documentElement.requestFullscreen().catch(() => {});
    } else if (!isWanted && isFullscreen && hasChanged) {
      document.exitFullscreen();
    }
    wasWanted = isWanted;
    hadGesture = false;
  };
}
