// The page's part in saving: following other tabs, asking the browser to keep the storage, and Export and Import.

import { FileDialogs } from "./file-dialogs.js";

/** @import { Game } from "gyre-wasm" */

/** The events that end a press of one of the game's buttons. */
const PRESSES = ["keydown", "mouseup", "touchend"];
/** On these there is progress to keep. Firefox asks the player for leave, which should not interrupt a first run. */
const SCREENS_WITH_PROGRESS = ["results", "map", "transfer"];

let currentScreen = "";
let hasAskedToPersist = false;
let serveFileRequest = () => {};

/**
 * Call it after `listenForInput`, so that the game hears of each press first.
 * @param {Game} game
 */
export function connectSaves(game) {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith("gyre/progress")) game.storeChanged();
  });

  const dialogs = new FileDialogs(game);
  serveFileRequest = () => game.serveFileRequest(dialogs);
  for (const name of PRESSES) {
    addEventListener(name, () => {
      if (currentScreen !== "transfer") return;
      // A button acts in the next frame, but Safari opens a dialog only while it is handling the press.
      game.frame(0);
      serveFileRequest();
    });
  }
}

/** @param {string} screen */
export function tellSavesOfScreen(screen) {
  currentScreen = screen;
  // A pad's press comes with no event.
  if (screen === "transfer") serveFileRequest();
  if (!hasAskedToPersist && SCREENS_WITH_PROGRESS.includes(screen)) {
    hasAskedToPersist = true;
    // If it is refused, the game saves as before, and the Export screen has a warning.
    navigator.storage?.persist?.().catch(() => {});
  }
}
