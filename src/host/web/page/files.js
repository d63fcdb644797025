// Gives the player a file, or asks for one.

/** Safari asks the player before it reads a download's address. */
const DOWNLOAD_LIFE_MS = 60_000;

const input = document.createElement("input");
input.type = "file";
input.hidden = true;

/**
 * Never resolves if the player cancels.
 * @param {string} accept The kinds of file to offer, or "" for any.
 * @returns {Promise<File>}
 */
export function pickFile(accept) {
  // Safari sends no `change` to an input that is not in the document.
  document.body.append(input);
  input.accept = accept;
  // Otherwise picking the same file again would not be a change.
  input.value = "";
  input.click();
  return new Promise((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
  });
}

/**
 * @param {File} file
 * @param {number} maxBytes
 */
export async function readStart(file, maxBytes) {
  return new Uint8Array(await file.slice(0, maxBytes).arrayBuffer());
}

/** @param {File} file */
export async function giveFile(file) {
  // An app on an iPhone's home screen has no downloads.
  if (navigator.standalone) return navigator.share({ files: [file] });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
