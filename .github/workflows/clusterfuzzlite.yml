# The steps that the three fuzzing workflows share.
name: ClusterFuzzLite
on:
  workflow_call:
    inputs:
      mode:
        type: string
        required: true
      seconds:
        type: number
        required: true
jobs:
  fuzz:
    runs-on: ubuntu-latest
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: address
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: ${{ inputs.mode }}
          fuzz-seconds: ${{ inputs.seconds }}
          sanitizer: address
          github-token: ${{ secrets.GITHUB_TOKEN }}
