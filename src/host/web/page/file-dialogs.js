// Gives the player a file, or asks for one. A browser allows either only just after a press.

/** @import { Game } from "gyre-wasm" */

const JSON_TYPE = "application/json";
const NEEDS_A_PRESS = "This browser needs a tap, a click or a key for that. A pad's button does not count.";
/** Safari asks the player before it reads a download's address. */
const DOWNLOAD_LIFE_MS = 60_000;

/** The game calls `save` and `pick`, and cannot be called back until they have returned. So each answers after an await. */
export class FileDialogs {
  #game;
  #input = document.createElement("input");
  #maxBytes = 0;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#input.type = "file";
    this.#input.accept = `.json,${JSON_TYPE}`;
    this.#input.hidden = true;
    this.#input.addEventListener("change", () => this.#readPickedFile());
    // Safari sends no `change` to an input that is not in the document.
    document.body.append(this.#input);
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async save(name, bytes) {
    const file = new File([bytes], name, { type: JSON_TYPE });
    try {
      // An app on an iPhone's home screen has no downloads.
      await (navigator.standalone ? navigator.share({ files: [file] }) : download(file));
      this.#game.exported(name);
    } catch (error) {
      const { name: kind, message } = /** @type {Error} */ (error);
      if (kind !== "AbortError") this.#game.dialogFailed(`The export failed: ${message}`);
    }
  }

  /** @param {number} maxBytes No more of the file than this is read. */
  pick(maxBytes) {
    if (navigator.userActivation?.isActive === false) {
      queueMicrotask(() => this.#game.dialogFailed(NEEDS_A_PRESS));
      return;
    }
    this.#maxBytes = maxBytes;
    // Otherwise picking the same file again would not be a change.
    this.#input.value = "";
    this.#input.click();
  }

  async #readPickedFile() {
    const file = this.#input.files?.[0];
    if (!file) return;
    const contents = await file
      .slice(0, this.#maxBytes)
      .arrayBuffer()
      .catch(() => undefined);
    if (contents) this.#game.exportPicked(new Uint8Array(contents));
    else this.#game.dialogFailed(`${file.name} cannot be read.`);
  }
}

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
