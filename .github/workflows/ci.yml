name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The suite drives X11 and reads /proc, so it runs on Linux alone.
  suite:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --component clippy,rustfmt --target wasm32-unknown-unknown && rustup default 1.95
      - run: .ci/run

  # Each desktop plays the scenarios and the whole game, and its own executable must end that run on the same hash.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 && rustup default 1.95
      - run: tools/run lab
      - run: tools/run playthrough --full --record target/full.replay
      - run: cargo run --locked --bin hotsplice -- --headless --replay target/full.replay
      - run: tools/run dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: tools/platforms web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/dist/*-web.zip
          if-no-files-found: error
