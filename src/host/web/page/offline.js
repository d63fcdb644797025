// Keeps the whole game for offline play, and shows on the title screen how far that has got.

import { DownloadError, sleep } from "./download.js";
import { GAME_FILES, isKept, keep, keepThisBuild } from "./store.js";

/** Time for the level's music to arrive first. */
const DELAY_AFTER_PLAY_MS = 4000;
/** The wait after a failure doubles each time, from the first of these to the second. */
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

const LABELS = {
  unavailable: "Online play only",
  partial: "Play once to keep it offline",
  saving: "Saving for offline play",
  waiting: "Not ready offline · will retry",
  ready: "Ready to play offline",
};

const badge = /** @type {HTMLElement} */ (document.getElementById("offline"));

/** @type {() => void} */
let beginPlay;
/** @type {Promise<void>} */
const playBegun = new Promise((resolve) => {
  beginPlay = resolve;
});

/** @param {string} screen The name of the screen that the game is showing. */
export function tellOfflineOfScreen(screen) {
  badge.hidden = screen !== "title";
  if (screen === "play") beginPlay();
}

/**
 * Keeps this build at once, and the rest of the game when the player has shown that they mean to play.
 * @param {SiteFile[]} needed The files without which this build may not replace one that is kept.
 */
export async function keepOffline(needed) {
  try {
    // Browsers offer this only over HTTPS or on localhost, and a privacy setting may deny it.
    const workers = navigator.serviceWorker;
    if (!workers) throw new Error("There are no service workers.");
    const worker = retry(() => startWorker(workers));
    await retry(() => keepThisBuild(needed));

    const kept = await Promise.all(GAME_FILES.map(isKept));
    if (kept.includes(false)) {
      showStatus("partial");
      await playBegun;
      await sleep(DELAY_AFTER_PLAY_MS);
      await retry(keepGameFiles);
    }
    await worker;
    showStatus("ready");
    await Promise.allSettled(BUILD.extras.map(keep));
  } catch (error) {
    console.info("Gyre cannot be kept for offline play here.", error);
    showStatus("unavailable");
  }
}

/** @param {ServiceWorkerContainer} workers */
async function startWorker(workers) {
  try {
    await workers.register("service-worker.js");
  } catch (cause) {
    throw new DownloadError(`The service worker could not be registered: ${cause}`);
  }
  await workers.ready;
}

/** One at a time, to leave the network free for what the game needs now. A file that fails does not hold up the rest. */
async function keepGameFiles() {
  let keptCount = 0;
  let failure;
  for (const file of GAME_FILES) {
    showStatus("saving", ` · ${Math.floor((100 * keptCount) / GAME_FILES.length)}%`);
    try {
      await keep(file);
      keptCount += 1;
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      failure = error;
    }
  }
  if (failure) throw failure;
}

/**
 * Repeats the job for as long as it is the network that fails it.
 * @param {() => Promise<void>} job
 */
async function retry(job) {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      return await job();
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
    }
    showStatus("waiting");
    const backOnline = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    await Promise.race([sleep(wait), backOnline]);
  }
}

/**
 * @param {keyof LABELS} status
 * @param {string} [detail]
 */
function showStatus(status, detail = "") {
  badge.dataset.status = status;
  badge.textContent = LABELS[status] + detail;
}
