#!/bin/bash
# Builds the libFuzzer target into $OUT, for ClusterFuzzLite and OSS-Fuzz. Run it from the root of
# the checkout with CC, CXXFLAGS, LIB_FUZZING_ENGINE, SANITIZER and OUT set. Bazel compiles C++ with
# $CC, of which $CXX is only another name.
set -euo pipefail

options=(
  "--repo_env=CC=$CC"
  "--define=FUZZING_ENGINE=$LIB_FUZZING_ENGINE"
  "--platform_suffix=$SANITIZER"
  --symlink_prefix=bazel-hosted-
  --linkopt=-fsanitize-link-c++-runtime
)
read -ra flags <<<"$CXXFLAGS"
for flag in "${flags[@]}"; do
  case $flag in
    # The prebuilt libraries use libstdc++.
    -stdlib=*) ;;
    # Only jit/ is to guide the fuzzer, and the build instruments that itself.
    -fsanitize=fuzzer-no-link) ;;
    *) options+=("--copt=$flag" "--linkopt=$flag") ;;
  esac
done
# The service's compiler may know warnings that the pinned one does not.
options+=("--per_file_copt=.*@-Wno-error")

tools/bazel build "${options[@]}" //fuzz:crankcase_fuzzer
tools/bundle "$OUT" bazel-hosted-bin/fuzz/crankcase_fuzzer
cp fuzz/libfuzzer/crankcase_fuzzer.options "$OUT"
tools/setup packaging
zip -q -j "$OUT/crankcase_fuzzer_seed_corpus.zip" corpus/seeds/*.js
