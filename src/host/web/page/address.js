// What the page's address asks for: `?level=NAME`, or a link's `#CODE`.

import { Address } from "gyre-wasm";

/** @import { Game } from "gyre-wasm" */

export function readAddress() {
  const level = new URLSearchParams(location.search).get("level") || undefined;
  return new Address(location.origin + location.pathname, location.hash || undefined, level, BUILD.map);
}

/**
 * Opens each link that is followed while the page is open. Call it once the game has taken the first.
 * @param {Game} game
 */
export function followLinks(game) {
  forgetLink();
  addEventListener("hashchange", () => {
    if (!location.hash) return;
    game.openLink(location.hash);
    forgetLink();
  });
}

/** So that Back, or a reload after hours of other play, does not open it again. */
function forgetLink() {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}
