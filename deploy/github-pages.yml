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
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ~/.cache/wordkiln
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - id: pages
        uses: actions/configure-pages@v6
      - name: Deploy the API before the site that calls it
        if: vars.SUPABASE_PROJECT
        run: |
          scripts/build-edge
          npx --yes supabase@2 functions deploy api --workdir deploy --project-ref "$PROJECT" --use-api
        env:
          PROJECT: ${{ vars.SUPABASE_PROJECT }}
          SUPABASE_ACCESS_TOKEN: ${{ secrets.SUPABASE_ACCESS_TOKEN }}
      - run: deploy/static-site "$API" "$REGION"
        env:
          REGION: ${{ vars.SUPABASE_REGION }}
          API: ${{ vars.WORDKILN_API }}
          WORDKILN_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/static-site
      - id: deployment
        uses: actions/deploy-pages@v5
