name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
        java: [17, 25]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    # .ci/run names Debian's packages. Some tests wait for orphaned processes to go, which needs an init.
    container:
      image: debian:12
      options: --init
    steps:
      - run: apt-get update -q && apt-get install -qy ca-certificates curl git procps unzip
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - run: .ci/run

  other:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-latest, windows-latest]
        java: [17, 25]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      # With CI=true, a test that needs a Linux program would fail instead of skipping.
      - run: CI=false ./mvnw -B -ntp verify
        shell: bash
      - run: ./arcade run snake --frames 600
        if: runner.os == 'macOS'
      - run: .\arcade.cmd run snake --frames 600
        if: runner.os == 'Windows'
        shell: cmd

  archive:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: ./mvnw -B -ntp -Pruntime -DskipTests package
      - name: Build and run a game with the archive's own Java
        env:
          LAUNCHER: ${{ runner.os == 'Windows' && 'arcade.bat' || 'arcade' }}
        run: |
          mkdir trial
          tar -xzf dist/target/arcade-*.tar.gz -C trial --strip-components 1
          cd trial
          export JAVA_HOME=none
          "bin/$LAUNCHER" new starfall
          "bin/$LAUNCHER" build starfall
          "bin/$LAUNCHER" run starfall --frames 600
      - uses: actions/upload-artifact@v4
        with:
          name: arcade-${{ runner.os }}-${{ runner.arch }}
          path: dist/target/arcade-*.${{ runner.os == 'Windows' && 'zip' || 'tar.gz' }}
          if-no-files-found: error
