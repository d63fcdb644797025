// A browser reports only the present state of a gamepad, so changes are found by comparing it with the last.

/** @import { Game } from "gyre-wasm" */

/**
 * @param {Game} game
 * @returns {() => void} To call before each frame.
 */
export function padPoller(game) {
  /** @type {Map<number, { pressed: boolean[], x: number, y: number }>} */
  const known = new Map();
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    known.delete(gamepad.index);
    game.padGone(gamepad.index);
  });
  return () => {
    for (const pad of connectedPads()) {
      const before = known.get(pad.index) ?? { pressed: [], x: 0, y: 0 };
      const pressed = pad.buttons.map((button) => button.pressed);
      const [x = 0, y = 0] = pad.axes;
      pressed.forEach((down, index) => {
        if (down !== Boolean(before.pressed[index])) game.padButton(pad.index, index, down);
      });
      if (x !== before.x || y !== before.y) game.padStick(pad.index, x, y);
      known.set(pad.index, { pressed, x, y });
    }
  };
}

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers offer none over plain HTTP, or inside another page's frame.
    return [];
  }
}
