// A browser plays sound only after a touch or a key, and iOS stops it again after a call or a spell in the background.

/** @import { Game } from "gyre-wasm" */

/** The events that count as a gesture. A finger counts when it lifts, not when it lands. */
const GESTURES = ["keydown", "mousedown", "pointerup", "touchend", "gamepadconnected"];

/** @param {Game} game */
export function startSoundOnGesture(game) {
  /** @type {AudioContext | undefined} */
  let context;
  const keep = (/** @type {AudioContext} */ made) => (context = made);
  // kira does not show the context that it makes, and this is the one way to reach it.
  if ("AudioContext" in window) {
    window.AudioContext = class extends AudioContext {
      /** @param {AudioContextOptions} [options] */
      constructor(options) {
        super(options);
        keep(this);
      }
    };
  }

  let started = false;
  const wake = () => {
    if (!started) game.startSound();
    started = true;
    if (context?.state !== "running") context?.resume();
  };
  for (const name of GESTURES) addEventListener(name, wake, { capture: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
}
