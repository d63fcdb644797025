// What lies over the canvas while the game cannot draw: a progress bar, or the reason why.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const button = /** @type {HTMLElement} */ (document.getElementById("action"));

// The page shows this by itself if its script never runs.
document.getElementById("not-started")?.remove();
// Otherwise the game would take the keys that press the button.
button.addEventListener("keydown", (event) => event.stopPropagation());

/** @param {number} share From 0 to 1. */
export function setProgress(share) {
  progress.value = share;
}

/** @param {string} text Shown under the bar. */
export function showLoading(text) {
  message.textContent = text;
  progress.hidden = false;
  button.hidden = true;
}

/** @param {string} text Shown in place of the bar. */
export function showProblem(text) {
  message.textContent = text;
  progress.hidden = true;
  cover.hidden = false;
}

/**
 * @param {string} label
 * @returns {Promise<void>} Resolves when the button is pressed.
 */
export function offerButton(label) {
  button.textContent = label;
  button.hidden = false;
  button.focus();
  return new Promise((resolve) => {
    button.onclick = () => resolve();
  });
}

export function hideCover() {
  cover.hidden = true;
}
