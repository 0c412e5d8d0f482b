# Fails when a model in models/ no longer renders to its module in golden/.
# Save as .github/workflows/goldens.yml, and make or update the goldens with:
#     shlo-render models -o golden
name: goldens
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    env:
      # Set both under the repository's Actions variables. Pinning a commit keeps upgrades deliberate.
      SOURCE: ${{ vars.SHLO_RENDER_GIT_URL }}
      COMMIT: ${{ vars.SHLO_RENDER_COMMIT }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/shlo-render
          key: shlo-render-${{ runner.os }}-${{ vars.SHLO_RENDER_COMMIT }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$SOURCE" --rev "$COMMIT" shlo-render
      - run: shlo-render models --check golden
