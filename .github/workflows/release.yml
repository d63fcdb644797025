# Pushing a tag such as v1.0.0 makes a release with the game for Linux, Windows and macOS.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # A binary runs only where the C library is at least as new as the one that it was built with.
          # The container keeps that one old, whichever Ubuntu the runner has.
          - { os: ubuntu-latest, container: "rust:1-bookworm", target: x86_64-unknown-linux-gnu, name: linux-x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64, ending: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      # The oldest that cpal, which plays the sound, supports. An older macOS then refuses the game by its version.
      MACOSX_DEPLOYMENT_TARGET: "14.2"
    steps:
      # Maps and proofs are compiled in, and must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup update --no-self-update stable && rustup target add ${{ matrix.target }}
      - if: runner.os == 'Linux'
        run: source tools/setup.sh && need_desktop
      - name: Build, with the project's Pages site as the page that links open
        env:
          SITE: ${{ vars.GYRE_SITE }}
        run: |
          owner=$(echo "$GITHUB_REPOSITORY_OWNER" | tr '[:upper:]' '[:lower:]')
          export GYRE_SITE="${SITE:-https://$owner.github.io/${GITHUB_REPOSITORY#*/}/}"
          cargo build --release --locked --target ${{ matrix.target }}
      - name: Check that the command line prints, and that no C runtime is needed beside the game
        if: runner.os == 'Windows'
        run: |
          game=target/${{ matrix.target }}/release/gyre.exe
          "$game" --version | grep gyre
          if grep -aqi 'vcruntime[0-9]*\.dll' "$game"; then exit 1; fi
      - name: Pack
        run: |
          mkdir gyre
          cp target/${{ matrix.target }}/release/gyre${{ matrix.ending }} README.md docs/desktop.md LICENSE gyre/
          if [ "$RUNNER_OS" = Windows ]; then
            7z a gyre-${{ matrix.name }}.zip gyre
          else
            tar -czf gyre-${{ matrix.name }}.tar.gz gyre
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: gyre-${{ matrix.name }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" gyre-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
