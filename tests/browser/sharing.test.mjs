// Links and files, between the desktop and the page.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../../tools/web/paths.js";
import { buttonsOf, handsOn, nextFrame, pointOf } from "./hands.mjs";
import { COMPUTER, gyre, LANDSCAPE, LAST_LEVEL, prepare, scratchFolder, SPIKES_MAP, stateOf } from "./harness.mjs";
import { until, untilNotice, untilOfflineNote, untilScreen } from "./harness.mjs";

/** @import { Page } from "../../tools/web/browser.js" */

const PACK = join(ROOT, "tests/fixtures/sharing/pack-1.gyre");
const SLOW_RUN = "120 left right\n600 right\n";

/** The starter level with its goal moved near the spawn, as a maker would leave it, and a slow run of it. */
function makeLevel() {
  const folder = scratchFolder();
  gyre("new", folder);
  const map = join(folder, "level.tmx");
  const edited = readFileSync(map, "utf8")
    .replace("My First Level", "&lt;b&gt;Near&lt;/b&gt;")
    .replace('goal.tx" x="2976" y="384"', 'goal.tx" x="576" y="832"');
  writeFileSync(map, edited);
  const inputs = join(folder, "run.txt");
  writeFileSync(inputs, SLOW_RUN);
  return { map, inputs };
}

/** @param {string[]} args */
const summaryOf = (...args) => JSON.parse(gyre("run", ...args));

/** Stands in for the phone's share sheet. */
function recordShares() {
  navigator.share = async (shared) => {
    document.body.dataset.shared = navigator.userActivation.isActive ? shared?.url : "not in a press";
  };
}

/** @param {Page} page */
async function openMyLevels(page) {
  const hands = await handsOn(page);
  await hands.tap(pointOf((await buttonsOf(page, "title"))[3]));
  return { hands, buttons: await buttonsOf(page, "own_maps") };
}

test("a level goes from the desktop to a phone, is won by touch, comes back, and is still there offline", async (t) => {
  const { page, url, stopServer } = await prepare(t, LANDSCAPE);
  await page.addInitScript(recordShares);
  const { map, inputs } = makeLevel();
  const link = gyre("share", map, "--inputs", inputs, "--site", url).trim();
  assert.ok(link.length < 2000, `${link.length} characters`);

  await page.goto(link);
  await until(page, (state, ticks) => state.rival_ticks === ticks, summaryOf(link).ticks);
  assert.equal(page.url(), url);
  const hands = await handsOn(page);
  await hands.put(0, pointOf((await stateOf(page)).controls.right));
  const results = await buttonsOf(page, "results");
  await hands.lift(0);
  const { ticks, rival_ticks: rivalTicks, hash } = await stateOf(page);
  assert.ok(ticks < rivalTicks);

  // The results take no press until their time has counted up.
  while ((await nextFrame(page)).screen === "results") await hands.tap(pointOf(results[results.length - 1]));
  const reply = (await page.getAttribute("body", "data-shared")) ?? "";
  assert.ok(reply.startsWith(`${url}#gyre1-`), reply);
  for (const replayed of [summaryOf(reply), summaryOf(map, "--inputs", reply)]) {
    assert.deepEqual([replayed.outcome, replayed.ticks, replayed.hash], ["goal", ticks, hash]);
  }

  await untilOfflineNote(page, "Ready");
  stopServer();
  const restarted = await page.context().newPage();
  await page.close();
  await restarted.goto(url);
  const list = await openMyLevels(restarted);
  const [row] = (await stateOf(restarted)).levels;
  assert.deepEqual([row.title, row.remarks, typeof row.best], ["<b>Near</b>", ["Proved"], "string"]);
  await list.hands.tap(pointOf(list.buttons[0]));
  await until(restarted, (state, ticks) => state.rival_ticks === ticks, rivalTicks);
});

test("a campaign link is raced in a page that is already open, and one that is cut short says so", async (t) => {
  const { page, url } = await prepare(t, COMPUTER);
  const proof = `tests/proofs/${LAST_LEVEL}.txt`;
  const link = gyre("share", `maps/${LAST_LEVEL}.tmx`, "--inputs", proof, "--site", url).trim();
  await page.goto(link.slice(0, -20));
  await untilNotice(page, "cut short");
  await page.evaluate((link) => location.assign(link), link);
  await until(page, (state, ticks) => state.rival_ticks === ticks, summaryOf(link).ticks);
  assert.ok(!(await stateOf(page)).notices.join().includes("version"));
});

test("a pack is picked, a map is dropped and a link is pasted, and none makes a request of its own", async (t) => {
  const { page, url } = await prepare(t, LANDSCAPE);
  /** @type {string[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  const { hands, buttons } = await openMyLevels(page);
  const choosing = page.waitForEvent("filechooser");
  await nextFrame(page);
  await hands.tap(pointOf(buttons[0]));
  await (await choosing).setFiles(PACK);
  await until(page, (state) => state.title === "first");

  const outsider = `<tileset firstgid="1" source="${url}outside.tsx"/><objectgroup`;
  const text = readFileSync(SPIKES_MAP, "utf8");
  for (const [xml, screen] of [
    [text.replace("<objectgroup", outsider), "loading"],
    [text, "play"],
  ]) {
    await page.evaluate((xml) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([xml], "dropped.tmx"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, xml);
    await untilScreen(page, screen);
  }
  assert.equal((await stateOf(page)).title, "dropped");

  await page.keyboard.press("Escape");
  await untilScreen(page, "pause");
  await page.evaluate(
    (code) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", `Try this: ${code}`);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    gyre("share", PACK, "--level", "2"),
  );
  await until(page, (state) => state.title === "second");
  assert.deepEqual(
    requests.filter((request) => request.includes("outside")),
    [],
  );
});

test("the starter project is downloaded as a zip", async (t) => {
  const { page, url } = await prepare(t, LANDSCAPE);
  await page.goto(url);
  const { hands, buttons } = await openMyLevels(page);
  await hands.tap(pointOf(buttons[2]));
  const [save] = await buttonsOf(page, "make_levels");
  const [download] = await Promise.all([page.waitForEvent("download"), hands.tap(pointOf(save))]);
  assert.equal(download.suggestedFilename(), "gyre-levels.zip");
  const zip = readFileSync(await download.path());
  for (const name of ["level.tmx", "kit/neon/terrain.png", "examples/boss.tmx"]) {
    assert.ok(zip.includes(`gyre-levels/${name}`), name);
  }
});
