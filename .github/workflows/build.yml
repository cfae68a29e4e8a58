name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -c build/constraints.txt -e ".[test]"
      - run: python -m pytest -n auto

  build:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, file: dist/linux/shelf, name: shelf-linux-x86_64 }
          - { os: windows-latest, file: dist/windows/SHELF.exe, name: shelf-windows-x64.exe }
          - { os: macos-latest, file: dist/macos/shelf, name: shelf-macos-arm64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux' # for a Python that asks for an old glibc
        uses: mamba-org/setup-micromamba@v3
      - run: python -m pip install -c build/constraints.txt -e ".[dev]"
      - run: python build/make_exe.py
      - run: ${{ matrix.file }} proker return
      - name: Open the window, whose libraries are unpacked on use
        env: { SDL_VIDEODRIVER: dummy }
        run: |
          echo "shelf-replay 1 shelf seed 1" > keys && echo "<Escape*3>" >> keys
          ${{ matrix.file }} --window --replay keys
      - run: cp ${{ matrix.file }} ${{ matrix.name }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.name }}

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum shelf-* > SHA256SUMS
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" shelf-* SHA256SUMS --clobber
