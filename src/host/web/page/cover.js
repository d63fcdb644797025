// What lies over the canvas while the game cannot draw: a progress bar, or the reason why.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const reload = /** @type {HTMLElement} */ (document.getElementById("reload"));

reload.addEventListener("click", () => location.reload());

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  progress.value = share;
}

/** @param {string} text */
export function showMessage(text) {
  message.textContent = text;
  cover.hidden = reload.hidden = false;
  progress.hidden = true;
}

export function hideCover() {
  cover.hidden = true;
}
