// Serves a built site, for trying it out and for the tests.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TEXT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".webmanifest": "application/manifest+json",
};
const HASHED_NAME = /\.[0-9a-f]{12}\./;

/**
 * @param {string} folder
 * @param {object} options
 * @param {string} options.host
 * @param {number} options.port With 0, any that is free.
 * @param {string} [options.base] The path that the site is under.
 * @param {(name: string, bytes: number) => void} [options.onSent]
 * @param {() => void} [options.beforePage] Called each time that the page itself is asked for.
 */
export async function serve(folder, { host, port, base = "/", onSent, beforePage }) {
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const name = path === base ? "index.html" : path.slice(base.length);
    if (name === "index.html") beforePage?.();
    // The site is one flat folder, so no name outside its listing is served.
    if (!path.startsWith(base) || !readdirSync(folder).includes(name)) return void response.writeHead(404).end();

    const textType = TEXT_TYPES[extname(name)];
    const compress = textType && request.headers["accept-encoding"]?.includes("gzip");
    const contents = readFileSync(join(folder, name));
    const body = compress ? gzipSync(contents) : contents;
    response.writeHead(200, {
      "Content-Type": textType ?? (extname(name) === ".png" ? "image/png" : "application/octet-stream"),
      "Content-Length": body.length,
      "Cache-Control": HASHED_NAME.test(name) ? "max-age=31536000, immutable" : "no-cache",
      ...(compress && { "Content-Encoding": "gzip" }),
    });
    response.end(body);
    onSent?.(name, body.length);
  });
  await once(server.listen(port, host), "listening");
  return { server, port: /** @type {import("node:net").AddressInfo} */ (server.address()).port };
}
