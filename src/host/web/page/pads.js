// A browser reports only the present state of a gamepad, so changes are found by comparing it with the last.

/** @import { Game } from "gyre-wasm" */

/**
 * What the game has been told of a pad.
 * @typedef {object} PadState
 * @property {boolean[]} pressed
 * @property {number} x
 * @property {number} y
 * @property {boolean} hasStick Whether its first two axes are known to be a stick.
 */

/** On a pad whose layout is unknown, these come first and are under the right thumb. The rest could be anything. */
const FACE_BUTTONS = 4;
/** A stick comes to rest within this tilt of its centre. A pedal or a throttle rests at one end. */
const CENTRED_TILT = 0.25;

/**
 * @param {Game} game
 * @returns {() => void} To call before each frame.
 */
export function padPoller(game) {
  /** @type {Map<number, PadState>} */
  const states = new Map();
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    states.delete(gamepad.index);
    game.padGone(gamepad.index);
  });
  return () => {
    for (const pad of connectedPads()) {
      const state = states.get(pad.index) ?? { pressed: [], x: 0, y: 0, hasStick: false };
      states.set(pad.index, state);
      pollButtons(game, pad, state);
      pollStick(game, pad, state);
    }
  };
}

/**
 * @param {Game} game
 * @param {Gamepad} pad
 * @param {PadState} state
 */
function pollButtons(game, pad, state) {
  const buttons = isLayoutKnown(pad) ? pad.buttons : pad.buttons.slice(0, FACE_BUTTONS);
  for (const [index, { pressed }] of buttons.entries()) {
    if (pressed !== Boolean(state.pressed[index])) game.padButton(pad.index, index, pressed);
    state.pressed[index] = pressed;
  }
}

/**
 * @param {Game} game
 * @param {Gamepad} pad
 * @param {PadState} state
 */
function pollStick(game, pad, state) {
  const [x = 0, y = 0] = pad.axes;
  state.hasStick ||= isLayoutKnown(pad) || Math.hypot(x, y) < CENTRED_TILT;
  const hasMoved = x !== state.x || y !== state.y;
  if (!state.hasStick || !hasMoved) return;
  state.x = x;
  state.y = y;
  game.padStick(pad.index, x, y);
}

/**
 * The mapping is empty when the browser could not put the buttons and axes in the standard order.
 * @param {Gamepad} pad
 */
function isLayoutKnown(pad) {
  return pad.mapping !== "";
}

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers offer none over plain HTTP, or inside another page's frame.
    return [];
  }
}
