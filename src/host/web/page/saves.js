// The page's part in saving: following other tabs, and asking the browser to keep the storage.

/** @import { Game } from "gyre-wasm" */

/** On these there is progress to keep. Firefox asks the player for leave, which should not interrupt a first run. */
const SCREENS_WITH_PROGRESS = ["results", "map", "transfer"];

let hasAskedToPersist = false;

/** @param {Game} game */
export function followOtherTabs(game) {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith("gyre/progress")) game.storeChanged();
  });
}

/** @param {string} screen */
export function tellSavesOfScreen(screen) {
  if (!hasAskedToPersist && SCREENS_WITH_PROGRESS.includes(screen)) {
    hasAskedToPersist = true;
    // If it is refused, the game saves as before, and the Export screen has a warning.
    navigator.storage?.persist?.().catch(() => {});
  }
}
