# Publishes the site on GitHub Pages. Copy this file into .github/workflows; docs/hosting.md has the other steps.
name: GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: github-pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: ~/.cache/wordkiln
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: deploy/static-site "$API"
        env:
          API: ${{ vars.WORDKILN_API }}
          WORDKILN_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/static-site
      - id: deployment
        uses: actions/deploy-pages@v4
