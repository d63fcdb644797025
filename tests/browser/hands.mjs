// Fingers on the page, as the browser's own touch events.

import { stateOf, until } from "./harness.mjs";

/** @import { Page } from "../../tools/web/browser.js" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Area */

/**
 * A point of an area, by shares of its width and height.
 * @param {Area} area
 * @returns {Point}
 */
export function pointOf(area, across = 0.5, down = 0.5) {
  return { x: area.x + area.width * across, y: area.y + area.height * down };
}

/**
 * Waits until the game has drawn a frame that began after this call, and returns its state.
 * @param {Page} page
 */
export async function nextFrame(page) {
  const { frames } = await stateOf(page);
  await until(page, (state, before) => state.frames > before, frames);
  return stateOf(page);
}

/**
 * Presses each key in turn. One frame takes the key, and the next draws the screen that it may have opened.
 * @param {Page} page
 * @param {string} keys
 */
export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await nextFrame(page);
    await nextFrame(page);
  }
}

/**
 * Waits for a menu to have drawn its buttons, and returns them in the order in which it adds them.
 * @param {Page} page
 * @param {string} screen
 * @returns {Promise<Area[]>}
 */
export async function buttonsOf(page, screen) {
  await until(page, (state, screen) => state.screen === screen && state.buttons.length > 0, screen);
  return (await stateOf(page)).buttons;
}

/**
 * Fingers are known by numbers. `tap` and `swipe` use one of their own.
 * @param {Page} page
 */
export async function handsOn(page) {
  const session = await page.context().newCDPSession(page);
  const SPARE_FINGER = 9;
  /** @type {Map<number, Point>} */
  const fingers = new Map();

  /** Puts a finger down, or moves it if it is down already. @type {(id: number, point: Point) => Promise<void>} */
  async function put(id, point) {
    const type = fingers.has(id) ? "touchMove" : "touchStart";
    fingers.set(id, point);
    const touchPoints = Array.from(fingers, ([id, { x, y }]) => ({ id, x, y }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {number} id */
  async function lift(id) {
    const { x, y } = /** @type {Point} */ (fingers.get(id));
    fingers.delete(id);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [{ id, x, y }] });
  }

  /** @param {Point} point */
  async function tap(point) {
    await put(SPARE_FINGER, point);
    await lift(SPARE_FINGER);
  }

  /** The game sees each point in a frame of its own. @param {Point[]} points */
  async function swipe(...points) {
    for (const point of points) {
      await put(SPARE_FINGER, point);
      await nextFrame(page);
    }
    await lift(SPARE_FINGER);
    return nextFrame(page);
  }

  return { put, lift, tap, swipe };
}
