// Opening a level is many short tasks, with the browser free to draw and to take input between them.

/** @import { Game } from "gyre-wasm" */

/** A timer would wait 4 ms each time, and a message does not. */
const channel = new MessageChannel();

function nextTask() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(undefined);
  });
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
