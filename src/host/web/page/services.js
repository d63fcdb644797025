// Files, the share sheet and the clipboard, for the game. A browser allows each only just after a press.

import { giveFile, pickFile, readStart } from "./files.js";

/** @import { Game } from "gyre-wasm" */

const JSON_TYPE = "application/json";
const NEEDS_A_PRESS = "This browser needs a tap, a click or a key for that. A pad's button does not count.";
/** The events that end a press of one of the game's buttons. */
const PRESSES = ["keydown", "mouseup", "touchend"];
const SCREENS_THAT_ASK = ["transfer", "results", "share", "own_maps", "make_levels"];

let mayAsk = false;
let serve = () => {};

/**
 * Call it after `listenForInput`, so that the game hears of each press first.
 * @param {Game} game
 */
export function connectServices(game) {
  const services = new Services(game);
  serve = () => game.serveSystemRequest(services);
  for (const name of PRESSES) {
    addEventListener(name, () => {
      if (!mayAsk) return;
      // A button acts in the next frame, but Safari opens a dialog only while it is handling the press.
      game.frame(0);
      serve();
    });
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    services.openTransfer(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    // In play the same keys may be the hero's.
    if (JSON.parse(game.state()).screen !== "play") services.openTransfer(event.clipboardData);
  });
}

/** @param {string} screen */
export function tellServicesOfScreen(screen) {
  mayAsk = SCREENS_THAT_ASK.includes(screen);
  // A pad's press comes with no event.
  if (mayAsk) serve();
}

/** The game calls these, and cannot be called back until they have returned. So each answers after an await. */
class Services {
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  saveFile(name, bytes) {
    const type = name.endsWith(".json") ? JSON_TYPE : "application/octet-stream";
    this.#attempt(`${name} cannot be saved`, async () => {
      await giveFile(new File([bytes], name, { type }));
      this.#game.fileSaved(name);
    });
  }

  /** @param {number} maxBytes No more of the file than this is read. */
  pickExport(maxBytes) {
    this.#pick(`.json,${JSON_TYPE}`, async (file) => this.#game.exportPicked(await readStart(file, maxBytes)));
  }

  /** Any file is offered, because an iPhone greys out every kind that it does not know. */
  pickLevel() {
    this.#pick("", (file) => this.#openFile(file));
  }

  /**
   * @param {string} link
   * @param {string} caption
   */
  async shareLink(link, caption) {
    const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    try {
      if (hasShareSheet) {
        await navigator.share({ text: caption, url: link });
      } else {
        await navigator.clipboard.writeText(link);
        this.#game.linkCopied();
      }
    } catch (error) {
      // A page that is served without HTTPS has neither.
      if (/** @type {Error} */ (error).name !== "AbortError") setTimeout(() => prompt("Copy this link:", link));
    }
  }

  async pasteLink() {
    const copied = await navigator.clipboard?.readText?.().catch(() => "");
    const text = copied || prompt("Paste a Gyre link:");
    if (text) this.#game.openLink(text);
  }

  /** @param {DataTransfer | null} transfer What was dropped or pasted. */
  openTransfer(transfer) {
    const file = transfer?.files[0];
    const text = transfer?.getData("text/plain");
    if (file) this.#attempt(`${file.name} cannot be read`, () => this.#openFile(file));
    else if (text) this.#game.openLink(text);
  }

  /** @param {File} file */
  async #openFile(file) {
    const bytes = await readStart(file, this.#game.maxLevelBytes);
    this.#game.openFile(file.name, bytes);
  }

  /**
   * @param {string} accept
   * @param {(file: File) => Promise<void>} open
   */
  async #pick(accept, open) {
    if (navigator.userActivation?.isActive === false) {
      queueMicrotask(() => this.#game.requestFailed(NEEDS_A_PRESS));
      return;
    }
    const file = await pickFile(accept);
    this.#attempt(`${file.name} cannot be read`, () => open(file));
  }

  /**
   * @param {string} failure What to tell the player, before the browser's own words.
   * @param {() => Promise<void>} work
   */
  async #attempt(failure, work) {
    try {
      await work();
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (name !== "AbortError") this.#game.requestFailed(`${failure}: ${message}`);
    }
  }
}
