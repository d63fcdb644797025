// Starting the game and opening a level are many short tasks, with the browser free to draw and to take input between them.

/** @import { Game, Launch } from "gyre-wasm" */

/** A timer would wait 4 ms each time, and a message does not. */
const channel = new MessageChannel();

function nextTask() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(undefined);
  });
}

/** @param {Launch} launch */
export async function finishLaunch(launch) {
  for (;;) {
    await nextTask();
    const game = launch.workSlice();
    if (game) return game;
  }
}

/**
 * Resolves once the game has nothing left to build or to upload. Only one call may be under way.
 * @param {Game} game
 */
export async function finishWork(game) {
  while (game.hasWork) {
    await nextTask();
    game.workSlice();
  }
}
