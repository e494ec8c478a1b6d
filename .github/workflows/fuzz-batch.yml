name: Fuzz in batches
on:
  schedule:
    - cron: "0 */6 * * *"
  workflow_dispatch:
permissions: read-all
jobs:
  fuzz:
    uses: ./.github/workflows/clusterfuzzlite.yml
    with:
      mode: batch
      seconds: 3600
