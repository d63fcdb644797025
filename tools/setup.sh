# shellcheck shell=bash
# Shared by the scripts in tools/ and .ci/. Each need_* function installs something only if it is missing.

export PATH="$PATH:$HOME/.cargo/bin"
TOOL_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/gyre-tools"

# Takes Debian package names. Elsewhere it can only say what is wanted.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "If this fails, install your system's equivalents of: $*" >&2
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_rust() {
  command -v cargo >/dev/null && return
  if apt-cache show rustup >/dev/null 2>&1; then
    need_packages rustup
    rustup default stable
  else
    echo "Gyre needs Rust 1.95 or later. Install it from https://rustup.rs and run this again." >&2
    exit 1
  fi
}

# What it takes to build the desktop game and to open its window.
need_desktop() {
  need_packages build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers \
    libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1
  need_rust
}

# Puts a Python with the baking libraries and their linters first on the PATH.
need_python() {
  local environment="$TOOL_CACHE/python"
  if ! cmp -s assets/source/requirements.txt "$environment/requirements.txt"; then
    need_packages python3 python3-venv
    python3 -m venv "$environment"
    "$environment/bin/pip" install -q -r assets/source/requirements.txt
    cp assets/source/requirements.txt "$environment/"
  fi
  PATH="$environment/bin:$PATH"
}
