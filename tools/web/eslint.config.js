// Run from the project's root, as `npm run lint` does.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/browser/first-release-worker.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["src/**/*.js"], languageOptions: { globals: { ...globals.browser, BUILD: "readonly" } } },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.node } },
  // The tests run in Node, and hand functions to the page to run there.
  { files: ["{tests,benches}/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
