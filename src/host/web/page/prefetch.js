// Brings every level and its pictures into the library ahead of need, so that none shows the loading screen.

import { sleep } from "./download.js";

/** @import { Library } from "./library.js" */

/** Time for a level's music to arrive first. */
const DELAY_IN_PLAY_MS = 2000;

/** @type {(screen: string) => void} */
let leaveTitle;
/** @type {Promise<string>} The screen that showed that the player means to play. */
const titleLeft = new Promise((resolve) => {
  leaveTitle = resolve;
});

/** @param {string} screen The name of the screen that the game is showing. */
export function tellPrefetchOfScreen(screen) {
  if (screen === "play" || screen === "map") leaveTitle(screen);
}

/**
 * One bundle at a time, to leave the network free for what the game needs now. One that fails is fetched when it is
 * needed. Music is left out, since play does not wait for it.
 * @param {Library} library
 */
export async function prefetchLevels(library) {
  const screen = await titleLeft;
  if (screen === "play") await sleep(DELAY_IN_PLAY_MS);
  for (const bundle of BUILD.bundles) {
    if (!bundle.url.startsWith("music-")) await library.fetch(bundle);
  }
}
