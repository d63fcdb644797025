// A browser allows some things only just after the player has pressed something.

/** A finger counts when it lifts, not when it lands. */
const GESTURES = ["keydown", "mousedown", "pointerup"];

/** @param {() => void} listener */
export function onGesture(listener) {
  for (const name of GESTURES) addEventListener(name, listener, { capture: true });
}
