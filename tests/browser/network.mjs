// A server for one test, which can be told to spoil its replies.

import { EventEmitter, once } from "node:events";
import { gunzipSync } from "node:zlib";

import { sendReply, serve } from "../../tools/web/server.js";

/** Every test runs the site from a sub-path. */
const BASE = "/games/gyre/";
/** Tests wait for what they expect, so this only ends those that have already failed. */
export const PATIENCE_MS = Number(process.env.P ?? 180_000);

/** @typedef {typeof sendReply} Fault */

/** @satisfies {Record<string, Fault>} */
export const FAULTS = {
  unavailable(response) {
    response.writeHead(503).end();
  },
  /** What a hotel's network sends, or a host that answers every path with its own page. */
  errorPage(response, { headers }) {
    response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": headers["Cache-Control"] });
    response.end("<!doctype html><h1>Please sign in</h1>");
  },
  /** The length is right, and in a gzipped file so is the checksum, since this byte is part of its date. */
  oneWrongByte(response, reply) {
    const body = Buffer.from(reply.body);
    body[4] ^= 1;
    sendReply(response, { ...reply, body });
  },
  cutOff(response, { headers, body }) {
    response.writeHead(200, { ...headers, "Content-Length": body.length });
    response.write(body.subarray(0, body.length / 2), () => response.destroy());
  },
  stallHalfWay(response, { headers, body }) {
    response.writeHead(200, { ...headers, "Content-Length": body.length });
    response.write(body.subarray(0, body.length / 2));
  },
  neverAnswer() {},
  /** Half of the page, sent as if it were all. */
  halfPage(response, { body }) {
    const html = gunzipSync(body);
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" });
    response.end(html.subarray(0, html.length / 2));
  },
};

/** @param {string} folder */
export async function startServer(folder) {
  /** @type {{ name: string, bytes: number }[]} The replies that were not spoiled. */
  const sent = [];
  /** @type {string[]} */
  const requested = [];
  /** @type {Map<RegExp, Fault>} */
  const faults = new Map();
  const events = new EventEmitter();

  /** @type {Fault} */
  function send(response, reply) {
    const pattern = [...faults.keys()].find((pattern) => pattern.test(reply.name));
    const fault = pattern && faults.get(pattern);
    if (fault) {
      fault(response, reply);
    } else {
      sendReply(response, reply);
      sent.push({ name: reply.name, bytes: reply.body.length });
    }
    requested.push(reply.name);
    events.emit("request");
  }

  const { server, port } = await serve(folder, { host: "127.0.0.1", port: 0, base: BASE, send });
  return {
    url: `http://127.0.0.1:${port}${BASE}`,
    sent,
    stopServer: () => server.close().closeAllConnections(),
    /**
     * Answers with this fault for each file whose name matches.
     * @param {RegExp} pattern
     * @param {Fault} fault
     * @returns {() => void} Ends the fault.
     */
    spoil(pattern, fault) {
      faults.set(pattern, fault);
      return () => faults.delete(pattern);
    },
    /**
     * @param {RegExp} pattern
     * @param {number} times Counted from the start of the test.
     */
    async untilRequested(pattern, times) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      while (requested.filter((name) => pattern.test(name)).length < times) await once(events, "request", { signal });
    },
  };
}
