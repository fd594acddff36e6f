# Publishes the site on Cloudflare Pages. Copy this file into .github/workflows; docs/hosting.md has the other steps.
name: Cloudflare Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: cloudflare-pages

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ~/.cache/wordkiln
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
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
          WORDKILN_SITE_URL: ${{ vars.WORDKILN_SITE_URL }}
      - run: npx --yes wrangler@4 pages deploy target/static-site --project-name "$PROJECT" --branch main
        env:
          PROJECT: ${{ vars.CLOUDFLARE_PROJECT }}
          CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
