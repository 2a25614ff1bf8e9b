name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      # The runner is not root, so `npm test` cannot install these itself. Its image has Chromium
      # and Firefox; Ubuntu's own packages would replace them with snaps.
      - name: Install the WebDAV servers and Chinese fonts
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends rclone apache2-bin fonts-noto-cjk
          chromium --version
          firefox --version
      - run: npm test
      - run: npm run test:release
      - run: npm run zip
      - uses: actions/upload-artifact@v6
        with:
          name: zips
          path: .output/zips/*.zip
          include-hidden-files: true
          if-no-files-found: error
