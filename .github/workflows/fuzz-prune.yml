name: Prune the corpus
on:
  schedule:
    - cron: "30 3 * * *"
  workflow_dispatch:
permissions: read-all
jobs:
  fuzz:
    uses: ./.github/workflows/clusterfuzzlite.yml
    with:
      mode: prune
      seconds: 600
