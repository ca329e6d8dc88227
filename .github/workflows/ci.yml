name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  # Otherwise its install script may fetch CUDA libraries.
  ONNXRUNTIME_NODE_INSTALL: skip

jobs:
  test:
    name: Test on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    env:
      # A spec that would be skipped for want of Electron fails instead.
      RAPPORT_REQUIRE_ELECTRON: "1"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - name: Cache the models
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/rapport/models
            ~/Library/Caches/rapport/models
            ~/AppData/Local/rapport/Cache/models
          key: models-${{ runner.os }}-${{ hashFiles('models/*.json', 'core/models/chat/built-in/**') }}
      - run: npm ci
      - run: npx --no install-electron
      - name: Test under a virtual display
        if: runner.os == 'Linux'
        # Ubuntu 24.04 denies the user namespaces that Chromium's sandbox needs to programs with no AppArmor profile.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npm test
      - name: Test
        if: runner.os == 'macOS'
        run: npm test
      - name: Test, without the suite that needs POSIX signals and a shell
        if: runner.os == 'Windows'
        run: npm test -- lint types playwright
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results/
          if-no-files-found: ignore
          retention-days: 7

  installers:
    name: Installers on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            program: release/linux-unpacked/rapport-desktop
            resources: release/linux-unpacked/resources
          - os: macos-15
            program: release/mac-arm64/Rapport.app/Contents/MacOS/Rapport
            resources: release/mac-arm64/Rapport.app/Contents/Resources
          - os: windows-2025
            program: release/win-unpacked/Rapport.exe
            resources: release/win-unpacked/resources
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run dist
        env:
          # A pull request's app is otherwise not signed at all. The signature is ad hoc, so no secret is at stake.
          CSC_FOR_PULL_REQUEST: "true"
      - name: Load the native modules in the packaged Electron
        env:
          ELECTRON_RUN_AS_NODE: "1"
          PROGRAM: ${{ matrix.program }}
          RESOURCES: ${{ matrix.resources }}
        # The checkout's modules must not stand in for missing ones. To doctor, a llama.cpp that fails is only a warning.
        run: |
          mv node_modules node_modules.aside
          "$PROGRAM" "$RESOURCES/app/dist/core/cli/main.js" doctor --json | tee doctor.json
          jq --exit-status --slurp '
            [.[0][] | select(.name | IN("Node", "SQLite", "ONNX Runtime", "llama.cpp", "App page")) | .status]
              == ["ok", "ok", "ok", "ok", "ok"]' doctor.json
      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ runner.os }}
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
          if-no-files-found: error
          compression-level: 0
          retention-days: 14
