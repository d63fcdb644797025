# shellcheck shell=bash
# Installs what it takes to build the page, if it is missing. Source it from the project's root, after tools/setup.sh.

WASM_TARGET=wasm32-unknown-unknown

need_node() {
  command -v npm >/dev/null || need_packages nodejs npm
  if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(+(major * 100 + +minor < 1817))'; then
    echo "The web build needs Node.js 18.17 or later: see https://nodejs.org" >&2
    exit 1
  fi
  if ! cmp -s tools/web/package-lock.json tools/web/node_modules/installed-from.json; then
    npm ci --prefix tools/web --no-audit --no-fund --ignore-scripts >&2
    cp tools/web/package-lock.json tools/web/node_modules/installed-from.json
  fi
}

need_wasm_target() {
  [ -d "$(rustc --print target-libdir --target $WASM_TARGET)" ] && return
  rustup target add $WASM_TARGET && return
  cat >&2 <<END
Rust's $WASM_TARGET target is missing, and rustup could not add it. conda-forge has it too:
  micromamba create -y -p "$TOOL_CACHE/rust" -c conda-forge rust rust-std-$WASM_TARGET
Then put "$TOOL_CACHE/rust/bin" first on your PATH, and run this again.
END
  exit 1
}

need_web() {
  need_packages build-essential xz-utils
  need_rust
  need_wasm_target
  need_node
}

# The three engines, with the OpenGL that two of them draw through, and what tools/web/isolated runs.
need_browsers() {
  command -v chromium >/dev/null || command -v google-chrome >/dev/null || need_packages chromium
  command -v firefox-esr >/dev/null || command -v firefox >/dev/null || need_packages firefox-esr
  need_packages webkit2gtk-driver libgl1-mesa-dri libegl1 libgles2 libpci3 xvfb xauth iproute2
}
