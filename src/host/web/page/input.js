// Passes on keys, fingers, the mouse and the focus, and keeps the browser from acting on them too.

import { PointerPhase } from "gyre-wasm";

/** @import { Game } from "gyre-wasm" */

const BROWSER_KEYS = ["F5", "F11", "F12"];
const PIXELS_PER_WHEEL_LINE = 20;
/** Left alone, these would zoom, magnify, select or open a menu. Safari ignores some of the CSS that forbids it. */
const GESTURES = ["touchstart", "touchmove", "touchend", "gesturestart", "contextmenu", "selectstart", "wheel"];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Game} game
 */
export function listenForInput(canvas, game) {
  listenForKeys(game);
  listenForPointers(canvas, game);
  canvas.addEventListener("wheel", (event) => game.wheel(event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1)));
  for (const name of GESTURES) {
    canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  addEventListener("focus", () => game.focus(true));
  addEventListener("blur", () => game.focus(false));
  addEventListener("pagehide", () => game.focus(false));
  document.addEventListener("visibilitychange", () => game.focus(!document.hidden));
}

/** @param {Game} game */
function listenForKeys(game) {
  const label = (/** @type {KeyboardEvent} */ event) => (/^\S$/u.test(event.key) ? event.key : undefined);
  addEventListener("keydown", (event) => {
    // A Mac never reports the release of a key that was pressed with Command.
    if (event.metaKey || BROWSER_KEYS.includes(event.code)) return;
    if (!event.ctrlKey && !event.altKey) event.preventDefault();
    if (!event.repeat) game.key(event.code, label(event), true);
  });
  addEventListener("keyup", (event) => game.key(event.code, label(event), false));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Game} game
 */
function listenForPointers(canvas, game) {
  const phases = /** @type {const} */ ([
    ["pointerdown", PointerPhase.Down],
    ["pointermove", PointerPhase.Move],
    ["pointerup", PointerPhase.Up],
    ["pointercancel", PointerPhase.Cancel],
  ]);
  for (const [name, phase] of phases) {
    canvas.addEventListener(name, (event) => {
      // A pen is a finger while it touches the glass, and nothing while it hovers.
      if (event.pointerType === "mouse" || (phase === PointerPhase.Move && !event.buttons)) return;
      game.pointer(event.pointerId, phase, event.clientX, event.clientY);
    });
  }
  // Inside another page's frame, a touch whose default is prevented would not bring the focus.
  canvas.addEventListener("pointerdown", () => window.focus());

  // Mouse events tell each button apart, and on the window they follow a drag that leaves the page.
  const mouse = (/** @type {PointerPhase} */ phase) => (/** @type {MouseEvent} */ event) => {
    if (event.button === 0) game.pointer(undefined, phase, event.clientX, event.clientY);
  };
  addEventListener("mousedown", mouse(PointerPhase.Down));
  addEventListener("mousemove", mouse(PointerPhase.Move));
  addEventListener("mouseup", mouse(PointerPhase.Up));
}
