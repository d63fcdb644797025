// Thumbs in play, and what the phone does meanwhile: notches, bars, turns, Back and full screen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { buttonsOf, handsOn, nextFrame, pointOf } from "./hands.mjs";
import {
  LANDSCAPE,
  LEVELS,
  playRoom,
  prepare,
  screenshot,
  SPIKES_MAP,
  stateOf,
  TINY,
  until,
  untilScreen,
  writeMapSite,
} from "./harness.mjs";

/** @import { Page } from "../../tools/web/browser.js" */

const SMALL_PHONE = { ...LANDSCAPE, viewport: { width: 568, height: 320 } };
const NOTCH = 59;

/** @type {(page: Page, held: string) => Promise<void>} */
const untilHeld = (page, held) => until(page, (state, held) => state.held === held && !state.counting_down, held);

/**
 * Lets half a second of the level pass, and returns each set of actions that the hero was given meanwhile.
 * @param {Page} page
 */
function actionsInHalfASecond(page) {
  return page.evaluate(async () => {
    const seen = new Set();
    const lastTick = window.gyre.state().tick + 60;
    while (window.gyre.state().tick < lastTick) {
      await new Promise(requestAnimationFrame);
      seen.add(window.gyre.state().held);
    }
    return [...seen];
  });
}

test("at the left end of Early Start the hero is clear of the notch", async (t) => {
  const { page, url } = await prepare(t, LANDSCAPE);
  await page.goto(`${url}?level=${LEVELS[0]}`);
  await untilScreen(page, "play");
  await page.addStyleTag({ content: `#safe-area { inset: 0 ${NOTCH}px 21px }` });
  await until(page, (state, notch) => state.controls.left.x > notch, NOTCH);
  const hands = await handsOn(page);
  await hands.put(1, pointOf((await stateOf(page)).controls.left));
  await until(page, (state) => state.x < 1 && Math.abs(state.vx) < 0.1);
  await actionsInHalfASecond(page);

  const hero = (await stateOf(page)).hero_on_screen;
  assert.ok(hero.x > NOTCH + 10, `the hero is at ${hero.x}`);
  const { data, width } = await screenshot(page);
  let mintPixels = 0;
  for (let y = Math.round(hero.y) - 25; y < hero.y + 25; y += 1) {
    for (let x = NOTCH; x < hero.x + 20; x += 1) {
      const [red, green] = data.subarray((y * width + x) * 4);
      if (green > 180 && green > red + 60) mintPixels += 1;
    }
  }
  assert.ok(mintPixels > 20, `only ${mintPixels} pixels of the hero's colour are there`);
});

test("thumbs in play", async (t) => {
  const page = await playRoom(t, SMALL_PHONE);
  const hands = await handsOn(page);
  const { controls } = await stateOf(page);
  async function pause() {
    await hands.tap(pointOf(controls.pause));
    const [resume, restart] = await buttonsOf(page, "pause");
    return { resume, restart };
  }

  await t.test("no control is in the strip of the system's edge swipe", () => {
    for (const { x, width } of Object.values(controls)) assert.ok(x >= 24 && x + width <= 568 - 24);
  });

  await t.test("a slam that drifts stays a slam, and a slide between the buttons presses each", async () => {
    const edge = pointOf(controls.slam, 0.95, 0.2);
    await hands.put(1, edge);
    await untilHeld(page, "slam");
    await hands.put(1, { x: edge.x + 13, y: edge.y - 13 });
    assert.deepEqual(await actionsInHalfASecond(page), ["slam"]);
    await hands.put(1, pointOf(controls.jump));
    await untilHeld(page, "jump");
    await hands.put(1, pointOf(controls.slam));
    await untilHeld(page, "slam");
    await hands.lift(1);
    await untilHeld(page, "-");
  });

  await t.test("a thumb that rests on an arrow in the pause menu steers after Resume and Restart", async () => {
    for (const name of /** @type {const} */ (["resume", "restart"])) {
      const buttons = await pause();
      await hands.put(1, pointOf(controls.right, 0.3));
      await hands.tap(pointOf(buttons[name]));
      await untilHeld(page, "right");
      await hands.lift(1);
      await untilHeld(page, "-");
    }
  });

  await t.test("Resume shows the hero before time runs, and a double tap on it does not jump", async () => {
    const spot = pointOf((await pause()).resume, 0.9);
    const { tick } = await stateOf(page);
    // The page sends the second tap itself, so that it comes as soon on a busy machine.
    const afterSecondTap = page.evaluate(async ({ x, y }) => {
      while (window.gyre.state().screen !== "play") await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      for (const name of ["pointerdown", "pointerup"]) {
        const event = new PointerEvent(name, { pointerType: "touch", pointerId: 50, clientX: x, clientY: y });
        document.getElementById("screen")?.dispatchEvent(event);
      }
      await new Promise(requestAnimationFrame);
      return window.gyre.state();
    }, spot);
    await hands.tap(spot);
    assert.equal((await afterSecondTap).tick, tick);
    assert.deepEqual(await actionsInHalfASecond(page), ["-"]);
    assert.equal((await stateOf(page)).grounded, true);
  });

  await t.test("a browser bar that moves drops no thumb, and a turn pauses", async () => {
    await hands.put(1, pointOf(controls.left));
    await hands.put(2, pointOf(controls.jump));
    await untilHeld(page, "left jump");
    await page.addStyleTag({ content: "body { height: calc(100% - 20px) }" });
    await until(page, (state, before) => state.controls.left.y < before, controls.left.y);
    assert.deepEqual(await actionsInHalfASecond(page), ["left jump"]);
    await page.setViewportSize({ width: 320, height: 568 });
    await untilScreen(page, "pause");
  });
});

test("a jump held through a death does not fire, and a thumb held through the results steers", async (t) => {
  const { page, url } = await prepare(t, SMALL_PHONE, writeMapSite(SPIKES_MAP));
  await page.goto(url);
  await until(page, (state) => state.grounded);
  const hands = await handsOn(page);
  const { controls } = await stateOf(page);

  await hands.put(1, pointOf(controls.jump));
  await hands.put(2, pointOf(controls.left));
  await untilHeld(page, "left jump");
  await untilHeld(page, "left");
  await hands.lift(2);
  await until(page, (state) => state.grounded && state.held === "-");
  assert.deepEqual(await actionsInHalfASecond(page), ["-"]);
  await hands.lift(1);

  await hands.put(2, pointOf(controls.right));
  const [retry] = await buttonsOf(page, "results");
  // The results take no press until their time has counted up.
  while ((await nextFrame(page)).screen === "results") await hands.tap(pointOf(retry, 0.8));
  await untilScreen(page, "results");
});

test("a thumb that rests on an arrow steers after the fade into a level", async (t) => {
  const { page, url } = await prepare(t, SMALL_PHONE);
  await page.goto(url);
  const [play] = await buttonsOf(page, "title");
  const hands = await handsOn(page);
  await hands.put(1, pointOf((await stateOf(page)).controls.right, 0.1));
  await hands.tap(pointOf(play));
  await untilHeld(page, "right");
});

test("leaving during a fade pauses, and Back goes up one screen at a time and then leaves", async (t) => {
  const { page, url } = await prepare(t, TINY);
  await page.goto(url);
  await buttonsOf(page, "title");
  await page.keyboard.press("Enter");
  await untilScreen(page, "story");
  await page.waitForTimeout(1000);
  await page.evaluate(async () => {
    for (const name of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(name, { code: "Enter" }));
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    for (const name of ["blur", "focus"]) dispatchEvent(new Event(name));
  });
  await untilScreen(page, "pause");
  await page.keyboard.press("Escape");
  await untilScreen(page, "play");

  for (const screen of ["pause", "map", "title"]) {
    await page.evaluate(() => history.back());
    await untilScreen(page, screen);
    // A second Back straight after pausing is taken for an accident.
    await page.waitForTimeout(1500);
  }
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("full screen is asked for at the first gesture, survives a refusal, and pauses when it is left", async (t) => {
  const page = await playRoom(t, TINY, () => {
    localStorage.setItem("gyre/settings.json", JSON.stringify({ version: 1, fullscreen: true }));
    const { requestFullscreen } = Element.prototype;
    let requests = 0;
    Element.prototype.requestFullscreen = function () {
      requests += 1;
      document.body.dataset.requests = String(requests);
      return requests === 1 ? Promise.reject(new TypeError("refused")) : requestFullscreen.call(this);
    };
  });
  await nextFrame(page);
  assert.equal(await page.getAttribute("body", "data-requests"), null);
  await page.keyboard.press("KeyD");
  await page.waitForSelector("body[data-requests='1']");
  await page.keyboard.press("KeyD");
  await page.waitForFunction(() => document.fullscreenElement);
  assert.equal((await nextFrame(page)).screen, "play");
  await page.evaluate(() => document.exitFullscreen());
  await untilScreen(page, "pause");
});
