language: c++
# The prebuilt libraries rule out MemorySanitizer, and the custom mutator needs libFuzzer.
sanitizers:
  - address
  - undefined
fuzzing_engines:
  - libfuzzer
base_os_version: ubuntu-24-04
