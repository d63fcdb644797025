// Keeping the game for offline play, and the note on the title screen that tells of it.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  hurryTimers,
  LANDSCAPE,
  LAST_LEVEL,
  LEVELS,
  passSeconds,
  PORTRAIT,
  prepare,
  TINY,
  until,
  untilOfflineNote,
  untilScreen,
} from "./harness.mjs";
import { FAULTS } from "./network.mjs";

for (const [name, device] of Object.entries({ landscape: LANDSCAPE, portrait: PORTRAIT })) {
  test(`after one play the whole game works offline, and only the title says so, in ${name}`, async (t) => {
    const { page, url, stopServer } = await prepare(t, device);
    await page.addInitScript(hurryTimers);
    await page.goto(url);
    await page.getByText("Play once to keep it offline").waitFor();
    await page.keyboard.press("Enter");
    await untilScreen(page, "play");
    await untilOfflineNote(page, "Ready to play offline");
    assert.ok(await page.locator("#offline").isHidden());

    stopServer();
    await page.context().setOffline(true);
    await page.goto(`${url}?level=${LAST_LEVEL}`);
    await until(page, (state) => state.screen === "play");
    await page.goto(url);
    await page.getByText("Ready to play offline").waitFor();
  });
}

test("files that fail or stall are not kept, hold up no others, and are tried again", async (t) => {
  const { page, url, spoil, stopServer, untilRequested } = await prepare(t, TINY);
  await page.addInitScript(hurryTimers);
  const mendWorlds = [spoil(/^ember/, FAULTS.errorPage), spoil(/^gyre/, FAULTS.oneWrongByte)];
  const mendStall = spoil(/^neon/, FAULTS.stallHalfWay);
  await page.goto(`${url}?level=${LEVELS[0]}`);
  await untilRequested(/^neon/, 1);
  await untilOfflineNote(page, "Saving");
  mendStall();
  await passSeconds(page, 11);
  await untilRequested(/^music-title/, 1);
  await untilOfflineNote(page, "will retry");

  for (const mend of mendWorlds) mend();
  await untilOfflineNote(page, "Ready to play offline");
  stopServer();
  await page.reload();
  await untilScreen(page, "play");
  for (const level of LEVELS.filter((level) => level.includes("/01-"))) {
    const summary = await page.evaluate((level) => window.gyre.run(level, "5 -"), level);
    assert.equal(summary.ticks, 5);
  }
});

test("the game is not called ready until its service worker has arrived", async (t) => {
  const { page, url, spoil, untilRequested } = await prepare(t, TINY);
  await page.addInitScript(hurryTimers);
  const mend = spoil(/^service-worker/, FAULTS.unavailable);
  await page.goto(`${url}?level=${LEVELS[0]}`);
  await untilRequested(/^music-title/, 1);
  await untilOfflineNote(page, "will retry");
  mend();
  await untilOfflineNote(page, "Ready to play offline");
});

test("the kept page is served in place of one that fails, stalls or is not the game", async (t) => {
  const { page, url, spoil } = await prepare(t, TINY);
  await page.goto(url);
  await untilOfflineNote(page, "Play once");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const fault of [FAULTS.unavailable, FAULTS.errorPage, FAULTS.halfPage, FAULTS.stallHalfWay]) {
    const mend = spoil(/^index/, fault);
    await page.reload();
    await untilScreen(page, "title");
    mend();
  }
});
