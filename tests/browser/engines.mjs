// Drives the system's Firefox and WebKit by WebDriver's commands, since Playwright needs its own builds of them. Both
// have WebGL only in a window, so they need a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { findProgram } from "../../tools/web/browser.js";
import { scratchFolder } from "./harness.mjs";
import { PATIENCE_MS } from "./network.mjs";

/** @import { AddressInfo, Socket } from "node:net" */
/** @import { TestContext } from "node:test" */

/** Each command's name in Firefox's Marionette protocol, with its path in WebDriver's HTTP protocol. */
const PATHS = {
  Navigate: "url",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  TakeScreenshot: "screenshot",
};
/** @typedef {(command: keyof PATHS, parameters?: object) => Promise<any>} Send */

const CAPABILITIES = { timeouts: { script: PATIENCE_MS } };
const POLL_MS = 50;
/** On x86-64 Linux, WebKit's compiler thread can overwrite the running wasm's stack. See `docs/phone.md`. */
const WEBKIT_VARIABLES = { JSC_useConcurrentJIT: "false" };

export class Engine {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {string} url */
  open(url) {
    return this.send("Navigate", { url });
  }

  /** @param {string} expression If it gives a promise, that is awaited. */
  evaluate(expression) {
    return this.send("ExecuteScript", { script: `return ${expression}`, args: [] });
  }

  /**
   * @param {"keyDown" | "keyUp"} type
   * @param {string} value The character that the key types.
   */
  key(type, value) {
    return this.send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions: [{ type, value }] }] });
  }

  /** As a PNG. */
  async screenshot() {
    return Buffer.from(await this.send("TakeScreenshot"), "base64");
  }
}

/**
 * @param {TestContext} t
 * @returns {Promise<Send>}
 */
export async function startWebKit(t) {
  const port = await freePort();
  await startProgram(t, "WebKitWebDriver", [`--port=${port}`], WEBKIT_VARIABLES);
  const driver = `http://127.0.0.1:${port}`;
  await poll("WebKitWebDriver to listen", () => fetch(`${driver}/status`).catch(() => false));

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function request(path, body) {
    const response = await fetch(`${driver}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await request("session", { capabilities: { alwaysMatch: CAPABILITIES } });
  return (command, parameters) => request(`session/${sessionId}/${PATHS[command]}`, parameters);
}

/**
 * Debian has no geckodriver, so this speaks Marionette, as that would.
 * @param {TestContext} t
 * @returns {Promise<Send>}
 */
export async function startFirefox(t) {
  const port = await freePort();
  const profile = scratchFolder();
  const preferences = `user_pref("marionette.port", ${port});\nuser_pref("webgl.force-enabled", true);\n`;
  writeFileSync(join(profile, "user.js"), preferences);
  await startProgram(t, findProgram("firefox-esr", "firefox"), ["--marionette", "--no-remote", "--profile", profile]);
  const socket = await poll("Firefox to listen", () => tryToConnect(port));
  const messages = marionetteMessages(socket);
  // Firefox speaks first.
  await messages.next();

  /**
   * @param {string} command
   * @param {object} [parameters]
   */
  async function send(command, parameters = {}) {
    const isCommand = 0;
    const id = 1;
    const json = JSON.stringify([isCommand, id, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const { value: reply } = await messages.next();
    const [, , error, result] = reply;
    if (error) throw new Error(`${command}: ${error.error}: ${error.message}`);
    return result?.value;
  }

  await send("NewSession", CAPABILITIES);
  return send;
}

/**
 * Tries until the answer is truthy, and returns it.
 * @template Answer
 * @param {string} awaited For the error if it never is.
 * @param {() => Promise<Answer | false>} attempt
 * @returns {Promise<Answer>}
 */
export async function poll(awaited, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const answer = await attempt();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${awaited}`);
    await setTimeout(POLL_MS);
  }
}

/**
 * Each is its length in bytes, a colon, and then JSON.
 * @param {Socket} socket
 */
async function* marionetteMessages(socket) {
  let unread = Buffer.alloc(0);
  for await (const piece of socket) {
    unread = Buffer.concat([unread, piece]);
    const start = unread.indexOf(":") + 1;
    const end = start + parseInt(unread.toString("ascii", 0, start));
    const isWhole = start > 0 && unread.length >= end;
    if (!isWhole) continue;
    yield JSON.parse(unread.toString("utf8", start, end));
    unread = unread.subarray(end);
  }
}

/**
 * It leads a process group, so that whatever it starts ends with it when the test does.
 * @param {TestContext} t
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [variables] Added to its environment.
 */
async function startProgram(t, program, args, variables) {
  const env = { ...process.env, ...variables };
  const child = spawn(program, args, { env, stdio: "ignore", detached: true });
  await once(child, "spawn");
  const exited = once(child, "exit");
  t.after(async () => {
    process.kill(-Number(child.pid), "SIGKILL");
    await exited;
  });
}

/**
 * @param {number} port
 * @returns {Promise<Socket | false>}
 */
async function tryToConnect(port) {
  const socket = connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return socket;
  } catch {
    return false;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
