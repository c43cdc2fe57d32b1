name: Executables

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where glibc is as new as the builder's, so this is an old one.
          - name: linux
            runner: ubuntu-22.04
          - name: windows
            runner: windows-latest
          - name: macos
            runner: macos-latest
    defaults:
      run:
        shell: bash
    env:
      ENVIRONMENT: build/executable/environment
    steps:
      - name: Keep the line ends of the word tables
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install Linux's libraries and tools
        if: matrix.name == 'linux'
        run: |
          sudo scripts/system-libraries
          sudo apt-get update -qq
          sudo apt-get install -y -qq debian-archive-keyring debootstrap strace xdotool xvfb

      - name: Build
        run: python packaging/build.py

      - name: Try it in a bare root
        if: matrix.name == 'linux'
        run: sudo packaging/prove-linux "$RUNNER_TEMP/root"

      - name: Try it on Windows
        if: matrix.name == 'windows'
        run: |
          "$ENVIRONMENT/Scripts/python" packaging/verify.py "$RUNNER_TEMP/trial" dist/plainly/plainly.exe
          "dist/plainly/Plainly Editor.exe" selftest

      - name: Try it on macOS
        if: matrix.name == 'macos'
        run: |
          "$ENVIRONMENT/bin/python" packaging/verify.py "$RUNNER_TEMP/trial" dist/Plainly.app/Contents/MacOS/plainly

      - uses: actions/upload-artifact@v4
        with:
          name: plainly-${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
          compression-level: 0
