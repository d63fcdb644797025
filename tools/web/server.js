// Serves a built site, for trying it out and for the tests.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */

/**
 * What the server has to say for one file.
 * @typedef {object} Reply
 * @property {string} name
 * @property {Record<string, string | number>} headers
 * @property {Buffer} body
 */

/** @type {Record<string, string>} These are compressed on the way. */
const TEXT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".webmanifest": "application/manifest+json",
};
/** @type {Record<string, string>} */
const TYPES = { ...TEXT_TYPES, ".png": "image/png" };
const HASHED_NAME = /\.[0-9a-f]{12}\./;

/**
 * @param {string} folder
 * @param {object} options
 * @param {string} options.host
 * @param {number} options.port With 0, any that is free.
 * @param {string} [options.base] The path that the site is under.
 * @param {typeof sendReply} [options.send] Tests use this to count replies and to spoil them.
 * @param {() => void} [options.beforePage] Called each time that the page itself is asked for.
 */
export async function serve(folder, { host, port, base = "/", send = sendReply, beforePage }) {
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const name = path === base ? "index.html" : path.slice(base.length);
    if (name === "index.html") beforePage?.();
    // The site is one flat folder, so no name outside its listing is served.
    const exists = path.startsWith(base) && readdirSync(folder).includes(name);
    if (exists) send(response, replyFor(request, folder, name));
    else response.writeHead(404).end();
  });
  await once(server.listen(port, host), "listening");
  const address = /** @type {AddressInfo} */ (server.address());
  return { server, port: address.port };
}

/**
 * @param {ServerResponse} response
 * @param {Reply} reply
 */
export function sendReply(response, { headers, body }) {
  response.writeHead(200, { ...headers, "Content-Length": body.length });
  response.end(body);
}

/**
 * @param {IncomingMessage} request
 * @param {string} folder
 * @param {string} name
 * @returns {Reply}
 */
function replyFor(request, folder, name) {
  const contents = readFileSync(join(folder, name));
  const headers = {
    "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    "Cache-Control": HASHED_NAME.test(name) ? "max-age=31536000, immutable" : "no-cache",
  };
  const compress = extname(name) in TEXT_TYPES && request.headers["accept-encoding"]?.includes("gzip");
  if (!compress) return { name, headers, body: contents };
  return { name, headers: { ...headers, "Content-Encoding": "gzip" }, body: gzipSync(contents) };
}
