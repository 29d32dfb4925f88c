# Builds a package for each system, installs it, and runs the main job with it. A tag also drafts a release.
# Untested on GitHub. Only the Linux steps have been run, by hand.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest of each system, since a bundle runs on the release that built it and on later ones.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    env:
      # Where llama.cpp is compiled, it must run on any processor with AVX2, and not only on this one.
      CMAKE_ARGS: -DGGML_NATIVE=OFF
      PYTHONUTF8: "1"
      QT_QPA_PLATFORM: offscreen
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test (untested step)
        if: runner.os != 'Linux'
        # With CI set, the tests insist on strace, LibreOffice and Poppler.
        run: env -u CI python run.py test

      - name: Add the X11 libraries, for the bundle to carry
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq libxkbcommon-x11-0 libxcb-{cursor0,icccm4,image0,keysyms1,render-util0,shape0}
      - name: Bundle
        run: |
          bin=.venv/$([ "$RUNNER_OS" = Windows ] && echo Scripts || echo bin)
          "$bin/python" -m pip install --editable ".[bundle]"
          "$bin/pyinstaller" --noconfirm build.spec
          mkdir release
          echo "VERSION=$(python run.py --version | tr -d '\r')" >> "$GITHUB_ENV"

      - name: Make the archive, and unpack it
        if: runner.os == 'Linux'
        run: |
          tar -C dist -czf "release/resume-agent-$VERSION-linux-x64.tar.gz" resume-agent
          tar -C "$RUNNER_TEMP" -xf release/*.tar.gz
          echo "APP=$RUNNER_TEMP/resume-agent/resume-agent" >> "$GITHUB_ENV"
      - name: Make the installer, and run it (untested step)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          & "${env:ProgramFiles(x86)}\Inno Setup 6\ISCC.exe" "/DVersion=$env:VERSION" scripts\installer.iss
          Start-Process -Wait (Get-Item release\*.exe) "/VERYSILENT /SUPPRESSMSGBOXES /DIR=$env:RUNNER_TEMP\app"
          "APP=$env:RUNNER_TEMP\app\resume-agent.exe" >> $env:GITHUB_ENV
      - name: Make the disk image, and mount it (untested step)
        if: runner.os == 'macOS'
        run: |
          mkdir build/image
          mv "dist/Resume Agent.app" build/image/
          ln -s /Applications build/image/Applications
          hdiutil create -volname "Resume Agent" -srcfolder build/image -format UDZO "release/resume-agent-$VERSION-macos-arm64.dmg"
          hdiutil attach -mountpoint "$RUNNER_TEMP/image" release/*.dmg
          echo "APP=$RUNNER_TEMP/image/Resume Agent.app/Contents/MacOS/resume-agent" >> "$GITHUB_ENV"

      - name: Run the main job with what was installed
        run: python scripts/check_install.py "$APP"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: release/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release (untested step)
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum resume-agent-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes resume-agent-* SHA256SUMS
