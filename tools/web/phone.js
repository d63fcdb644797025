// What `tools/phone` runs once the tools are installed.

import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";

import qrcode from "qrcode-terminal";

import { ownMap } from "./bundles.js";
import { SITE } from "./paths.js";
import { serve } from "./server.js";
import { QUICKEST, writeSite } from "./site.js";
import { compileWasm } from "./wasm.js";

const USAGE = `Usage: tools/phone [--lan] [--build-only] [--map MAP]

Builds the web game into target/web/ and serves it to this computer.
  --lan         Serve it to the local network, and show a QR code
  --build-only  Do not serve it
  --map MAP     Open this map in place of the title; reloading the page picks up each save`;
/** A browser keeps saves by port, so the same one is used whenever it is free. */
const USUAL_PORT = 8080;

function readOptions() {
  const flag = /** @type {const} */ ({ type: "boolean" });
  try {
    return parseArgs({ options: { lan: flag, "build-only": flag, help: flag, map: { type: "string" } } }).values;
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

/** @param {unknown} error */
function report(error) {
  console.error(error instanceof Error ? error.message : error);
}

/** @param {number} port */
function showLanAddresses(port) {
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const urls = cards
    .filter((card) => card.family === "IPv4" && !card.internal)
    .map((card) => `http://${card.address}:${port}/`);
  if (urls.length === 0) {
    console.log("This computer is on no network that a phone could reach.");
    return;
  }
  qrcode.generate(urls[0], { small: true });
  console.log(`On a phone on the same network, scan the code or open ${urls.join(" or ")}`);
}

async function main() {
  const { lan, map, help, "build-only": buildOnly } = readOptions();
  if (help) {
    console.log(USAGE);
    return;
  }
  const firstMap = map === undefined ? undefined : ownMap(map);
  compileWasm();
  writeSite(SITE, firstMap);
  if (buildOnly) {
    console.log(`The site is in ${SITE}`);
    return;
  }

  const beforePage = () => {
    try {
      if (map !== undefined) writeSite(SITE, ownMap(map), QUICKEST);
    } catch (error) {
      report(error);
    }
  };
  const options = { host: lan ? "0.0.0.0" : "127.0.0.1", beforePage };
  const { port } = await serve(SITE, { ...options, port: USUAL_PORT }).catch(() =>
    serve(SITE, { ...options, port: 0 }),
  );
  if (lan) showLanAddresses(port);
  console.log(`Gyre is at http://127.0.0.1:${port}/ until you press Ctrl+C.`);
}

main().catch((error) => {
  report(error);
  process.exit(1);
});
