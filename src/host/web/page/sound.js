// A browser plays sound only after a touch or a key, and iOS stops it again after a call or a spell in the background.

import { Speaker } from "./speaker.js";

/** @import { Game } from "gyre-wasm" */

/** The events that count as a gesture. A finger counts when it lifts, not when it lands. */
const GESTURES = ["keydown", "mousedown", "pointerup", "touchend", "gamepadconnected"];
const TICK_MS = 20;
/** Safari can report a context as running while its clock stands still. After this many ticks it is restarted. */
const TICKS_TO_RESTART = 1000 / TICK_MS;
/** If the clock is still stopped after this many, the next gesture makes a new context. */
const TICKS_TO_REPLACE = 3000 / TICK_MS;

/** @param {Game} game */
export function startSoundOnGesture(game) {
  if (!("AudioContext" in window)) return;
  /** @type {Speaker | undefined} */
  let speaker;

  function wake() {
    if (speaker && speaker.stalledTicks >= TICKS_TO_REPLACE) {
      speaker.close();
      speaker = undefined;
    }
    if (!speaker) {
      // By default, an iPhone's silent switch mutes Web Audio whatever the volume.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      game.startSound();
      speaker = new Speaker(game);
    }
    speaker.resume();
  }

  function tick() {
    if (!speaker || document.hidden) return;
    try {
      speaker.tick();
    } catch (error) {
      clearInterval(timer);
      throw error;
    }
    if (speaker.stalledTicks === TICKS_TO_RESTART) speaker.restart();
  }

  const timer = setInterval(tick, TICK_MS);
  for (const name of GESTURES) addEventListener(name, wake, { capture: true });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) speaker?.suspend();
    else speaker?.resume();
  });
}
