# Fails when a model in models/ no longer renders to its module and manifest in golden/.
# Save as .github/workflows/goldens.yml, fill in SOURCE and COMMIT, and make or update the goldens with:
#     shlo-render models -o golden
name: goldens
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    env:
      # Written here, because a pull request from a fork gets none of the repository's variables.
      SOURCE: "" # The git URL of shlo-render.
      COMMIT: "" # The commit that made the goldens. Pinning it keeps upgrades deliberate.
    steps:
      - name: Require SOURCE and COMMIT
        run: |
          : "${SOURCE:?fill it in at the top of this workflow}" "${COMMIT:?fill it in at the top of this workflow}"
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/shlo-render
          key: shlo-render-${{ runner.os }}-${{ runner.arch }}-${{ env.COMMIT }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --no-default-features --git "$SOURCE" --rev "$COMMIT" shlo-render
      - run: shlo-render models --check golden
