// Tells the player why the game cannot run, and lets them try again.

import { offerButton, setProgress, showLoading, showProblem } from "./cover.js";
import { DownloadError, isSiteReachable, sleep } from "./download.js";

const NO_WEBGL = "Gyre needs WebGL2, which this browser lacks or has turned off. Try a current Safari or Chrome.";
const TOO_OLD = "This browser is too old for Gyre. It needs Safari 16.4, Chrome 96 or Firefox 113, or later.";
const NOT_DOWNLOADED = "Gyre could not be downloaded. Check your connection.";
const STOPPED = "Gyre has stopped because of a fault.";
/** A try that fails at once still shows for this long, so that the player sees that it was made. */
const SHORTEST_TRY_MS = 500;

export class NoWebGlError extends Error {}
export class OldBrowserError extends Error {}

/**
 * Shows the message for this error, and reloads the page when the player asks.
 * @param {unknown} error
 */
export async function reportProblem(error) {
  for (;;) {
    showProblem(messageFor(error));
    await offerButton("Try again");
    if (!(error instanceof DownloadError)) break;

    // With no network, a reload would swap this message for the browser's error page.
    setProgress(0);
    showLoading("Trying again…");
    if (await isSiteReachable()) break;
    await sleep(SHORTEST_TRY_MS);
  }
  location.reload();
}

/** @param {unknown} error */
function messageFor(error) {
  if (error instanceof DownloadError) return NOT_DOWNLOADED;
  if (error instanceof NoWebGlError) return NO_WEBGL;
  if (error instanceof OldBrowserError) return TOO_OLD;
  return STOPPED;
}
