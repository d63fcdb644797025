// Compiles the game for the browser, into BINDINGS.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { BINDINGS, CARGO_TARGET, ROOT } from "./paths.js";

const TARGET = "wasm32-unknown-unknown";

/** The slow steps after cargo's are left out when its output has not changed. */
export function compileWasm() {
  // Stripping everything would drop the list of features that the next two tools read. They strip the rest.
  const strip = ["--", "-Cstrip=debuginfo"];
  // The game's own crate is built for speed. Less inlining and unrolling make it almost as small as if built for size.
  const thrift = "-Cllvm-args=-inline-threshold=25 -inlinehint-threshold=200 -unroll-threshold=60";
  run("cargo", [
    "rustc",
    "--locked",
    "--lib",
    "--crate-type=cdylib",
    "--profile=browser",
    `--target=${TARGET}`,
    ...strip,
    thrift,
  ]);
  const compiled = resolve(ROOT, CARGO_TARGET, TARGET, "browser/gyre.wasm");
  const hash = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  const stamp = join(BINDINGS, "made-from");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  console.error("Shrinking the wasm");
  rmSync(BINDINGS, { recursive: true, force: true });
  const bindings = ["--profile=tool", "--package=gyre-bindings", "--example=bindings"];
  run("cargo", ["run", "--locked", ...bindings, "--", compiled, BINDINGS]);
  const wasm = join(BINDINGS, "gyre_bg.wasm");
  run(join(ROOT, "tools/web/node_modules/.bin/wasm-opt"), [
    "-O1",
    "--strip-debug",
    "--strip-producers",
    wasm,
    "-o",
    wasm,
  ]);
  writeFileSync(stamp, hash);
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  execFileSync(program, args, { cwd: ROOT, stdio: "inherit" });
}
