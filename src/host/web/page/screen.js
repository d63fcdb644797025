// The canvas: its size, its WebGL context, and what the game asks of the page round it.

import { Screen } from "gyre-wasm";

import { backCatcher } from "./back.js";
import { fullscreenKeeper } from "./fullscreen.js";

/** @import { Game } from "gyre-wasm" */

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("screen"));
const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));

/** Art carries its own smooth edges and is drawn back to front, so samples and depth would only cost. */
export function openContext() {
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
}

/**
 * A phone takes the context away when it is short of memory. The game pauses until it is back.
 * @param {WebGL2RenderingContext} context
 * @param {Game} game
 */
export function drawOn(context, game) {
  canvas.addEventListener("webglcontextlost", () => {
    game.drawWith(undefined);
    game.focus(false);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    game.drawWith(context);
    game.focus(true);
  });
  if (!context.isContextLost()) game.drawWith(context);
}

// This asks for the context back, and must do so even if it is lost while the game is still loading.
canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());

export function measure() {
  const { width, height } = canvas.getBoundingClientRect();
  const safe = safeArea.getBoundingClientRect();
  return new Screen(width, height, devicePixelRatio, safe.left, safe.top, width - safe.right, height - safe.bottom);
}

/** @param {Game} game */
export function followScreen(game) {
  const report = () => game.resize(measure());
  const observer = new ResizeObserver(report);
  observer.observe(canvas);
  observer.observe(safeArea);
  addEventListener("resize", report);
  // Half a turn moves the notch and changes no size.
  screen.orientation?.addEventListener("change", () => {
    report();
    game.rotated();
  });
}

/**
 * @param {Game} game
 * @returns {() => void} To call after each frame.
 */
export function requestFollower(game) {
  const keepFullscreen = fullscreenKeeper(game);
  const catchBack = backCatcher(game);
  return () => {
    canvas.style.cursor = game.hidesCursor ? "none" : "";
    keepFullscreen();
    catchBack();
  };
}
