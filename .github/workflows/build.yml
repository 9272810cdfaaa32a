name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    container: python:${{ matrix.python }}-bookworm
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v6
        with:
          # One check installs from a git URL, which a shallow clone cannot serve.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v3
      - run: git config --global --add safe.directory '*' && bash .ci/run

  linux:
    runs-on: ${{ matrix.runner }}
    # An executable needs the glibc that it was built on, and Debian 12's is older than the runner's.
    container: python:3.11-bookworm
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, platform: linux-x86_64 }
          - { runner: ubuntu-24.04-arm, platform: linux-arm64 }
    env:
      BIRCH_COMMAND: dist/birch-freecell
      RELEASED: release/birch-freecell-${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v6
      - run: bash .ci/install-packages && python -m pip install -e ".[dev]"
      - run: pyinstaller build.spec && bash .ci/check-size "$BIRCH_COMMAND"
      - run: pytest tests/window/test_shipped.py tests/window/test_linux_executable.py
      # A bare download would lose its permission to run, so Linux and macOS get an archive.
      - run: |
          mkdir release
          cp dist/LICENCES.txt "$RELEASED-LICENCES.txt"
          bash packaging/build-deb python
          mv dist/birch-freecell.deb "$RELEASED.deb"
          cp packaging/birch-freecell.{desktop,service} dist
          cp assets/icon.png dist/birch-freecell.png
          tar -czf "$RELEASED.tar.gz" -C dist birch-freecell{,.desktop,.service,.png} LICENCES.txt
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: release/
          if-no-files-found: error

  desktop:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-latest, platform: windows-x86_64, suffix: .exe }
          - { runner: macos-latest, platform: macos-arm64 }
    env:
      BIRCH_COMMAND: dist/birch-freecell${{ matrix.suffix }}
      RELEASED: release/birch-freecell-${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: pyinstaller build.spec && bash .ci/check-size "$BIRCH_COMMAND"
      - run: pytest tests/window/test_shipped.py -m "not real_window"
      - run: mkdir release && cp dist/LICENCES.txt "$RELEASED-LICENCES.txt"
      - if: runner.os == 'macOS'
        run: tar -czf "$RELEASED.tar.gz" -C dist birch-freecell "Birch FreeCell.app" LICENCES.txt
      - if: runner.os == 'Windows'
        run: |
          cp "dist/Birch FreeCell.exe" "$RELEASED.exe"
          python -m zipfile -c "$RELEASED-command-line.zip" "$BIRCH_COMMAND" dist/LICENCES.txt
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: release/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, linux, desktop]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - run: python -m pip install build && python -m build
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Fetch the source of the parts that are under the LGPL
        run: |
          mkdir sources
          cat dist/*-LICENCES.txt | tr -d '\r' | grep '^Source of ' | sort -u |
            while read -r _ _ name version address; do
              curl -fsSL --retry 3 -o "sources/$name-$version.tar.${address##*.}" "$address"
            done
          tar -cf dist/birch-freecell-lgpl-sources.tar sources
      - name: Attach everything, with checksums
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- birch* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- birch* SHA256SUMS
