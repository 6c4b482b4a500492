# Releases the version in package.json from the default branch. CONTRIBUTING.md has the steps.
name: Release

on:
  workflow_dispatch:

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  checks:
    name: checks
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read # check out

  release:
    name: release
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: release
    permissions:
      contents: write # create the tags and the release
      id-token: write # sign the provenance
      attestations: write # store the provenance
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      # No dependency is installed beside the write token: the checks job has shown that dist/ matches src/.
      - name: Pack
        id: pack
        env:
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }
          [[ $GITHUB_REF == "refs/heads/$DEFAULT_BRANCH" ]] || refuse "Only the default branch is released. Run this workflow from it."
          tag="v$(jq -r .version package.json)"
          [[ $tag =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]] || refuse "The version in package.json is not MAJOR.MINOR.PATCH. Correct it."
          [[ -z $(git tag --list "$tag") ]] || refuse "$tag exists, and a version's tag never moves. Raise the version in package.json."
          npm pack --ignore-scripts
          echo "tag=$tag" >> "$GITHUB_OUTPUT"
      - uses: actions/attest-build-provenance@a2bbfa25375fe432b6a289bc6b6cd05ecd0c4c32 # v4.1.0
        with:
          subject-path: |
            kata-gates-*.tgz
            dist/action/*.mjs
      - name: Publish, and move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ steps.pack.outputs.tag }}
        run: |
          # Publishing an immutable release locks its tag and assets, so the assets go onto a draft.
          gh release create "$TAG" kata-gates-*.tgz --draft --target "$GITHUB_SHA" --generate-notes
          gh release edit "$TAG" --draft=false
          # The major tag has no release of its own, or it would be locked too.
          major="${TAG%%.*}"
          if [[ -n $(git tag --list "$major") ]]; then
            gh api --method PATCH "repos/$GITHUB_REPOSITORY/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "repos/$GITHUB_REPOSITORY/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
