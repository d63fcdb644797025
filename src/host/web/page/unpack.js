// Large files are packed when the site is built, because not every web server compresses them.

import { XzReadableStream } from "xz-decompress";

/** @param {ArrayBuffer} bytes */
export function gunzip(bytes) {
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/**
 * No browser has xz built in, but it makes the wasm a quarter smaller than gzip does.
 * @param {ArrayBuffer} bytes
 */
export function unxz(bytes) {
  const unpacked = new XzReadableStream(new Blob([bytes]).stream());
  return new Response(unpacked).arrayBuffer();
}
