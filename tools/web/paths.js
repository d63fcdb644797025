// Where things are.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = join(ROOT, "src/host/web/page");
/** Cargo's own output, which may be kept outside the checkout. */
export const CARGO_TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
/** The wasm, with the script and the types that wasm-bindgen writes for it. */
export const BINDINGS = join(ROOT, "target/bindings");
export const SITE = join(ROOT, "target/web");
