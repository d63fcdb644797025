// Keeps the screen on during play. A pad's buttons and a thumb held still do not count as use of the phone.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  // A browser takes the lock back from a hidden page, so it is asked for afresh when the page shows again.
  if (wanted && !document.hidden) {
    // It may be refused, to save the battery, and is missing over plain HTTP.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }
}

document.addEventListener("visibilitychange", () => keepAwake(false));
