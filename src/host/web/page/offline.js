// Sets up the service worker. Browsers have one only over HTTPS or on localhost, and the game plays without it.

/** Milliseconds between looks at whether play has begun. The wait also lets the level's music arrive first. */
const PLAY_CHECK_INTERVAL = 4000;

/**
 * Once the player has shown that they mean to play, the rest of the game is fetched and kept.
 * @param {() => boolean} isPlaying
 */
export async function keepOffline(isPlaying) {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    do {
      await new Promise((resolve) => setTimeout(resolve, PLAY_CHECK_INTERVAL));
    } while (!isPlaying());
    (registration.installing ?? registration.waiting ?? registration.active)?.postMessage("keep everything");
  } catch {
    console.info("Gyre cannot be kept for offline play here.");
  }
}
