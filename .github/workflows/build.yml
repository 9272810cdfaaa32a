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
    timeout-minutes: 30
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  executable:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since the executable needs the glibc that it was built on.
          - { runner: ubuntu-22.04, platform: linux-x86_64 }
          - { runner: windows-latest, platform: windows-x86_64, suffix: .exe }
          - { runner: macos-latest, platform: macos-arm64 }
    env:
      BIRCH_COMMAND: dist/birch-freecell${{ matrix.suffix }}
      RELEASED: release/birch-freecell-${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/install-packages
      - run: python -m pip install -e ".[dev]"
      - run: pyinstaller build.spec
      - name: Smoke-test the executable
        run: pytest tests/window/test_shipped.py
      - run: mkdir release && cp dist/LICENCES.txt "$RELEASED-LICENCES.txt"
      # A bare download would lose its permission to run, so Linux and macOS get an archive.
      - if: runner.os == 'Linux'
        run: |
          python packaging/oldest_glibc.py "$BIRCH_COMMAND"
          cp packaging/birch-freecell.desktop dist
          cp assets/icon.png dist/birch-freecell.png
          tar -czf "$RELEASED.tar.gz" -C dist birch-freecell{,.desktop,.png} LICENCES.txt
      - if: runner.os == 'macOS'
        run: tar -czf "$RELEASED.tar.gz" -C dist birch-freecell "Birch FreeCell.app" LICENCES.txt
      - if: runner.os == 'Windows'
        run: cp "$BIRCH_COMMAND" "$RELEASED.exe"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: release/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, executable]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check that the tag is the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - run: python -m pip install build && python -m build
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach everything, with checksums
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- birch* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- birch* SHA256SUMS
