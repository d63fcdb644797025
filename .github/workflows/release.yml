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
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, name: linux-x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64, ending: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      # Maps and proofs are compiled in, and must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup update --no-self-update stable && rustup target add ${{ matrix.target }}
      - if: runner.os == 'Linux'
        run: source tools/setup.sh && need_desktop
      - run: cargo build --release --locked --target ${{ matrix.target }}
      - name: Pack
        run: |
          mkdir gyre
          cp target/${{ matrix.target }}/release/gyre${{ matrix.ending }} README.md LICENSE gyre/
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
