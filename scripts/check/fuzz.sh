#!/usr/bin/env bash
# fuzz.sh [SECONDS [NAME]]: runs each libFuzzer target, or those whose name holds NAME, under AddressSanitizer.
source "$(dirname "$0")/common.sh"
seconds=${1:-5}

# Tracing comparisons, asserting bounds or emulating AVX-512 would each cost most of the runs.
configure fuzz clang '-fsanitize=address -fno-sanitize-coverage=trace-cmp' \
  -DTC_BUILD_FUZZERS=ON -DTC_BUILD_TESTS=OFF
build fuzz fuzz

fuzz_one() {
  mkdir -p "$1.corpus"
  node scripts/check/fuzz-seeds.js "$1.corpus"
  if setarch --addr-no-randomize "$1" -max_total_time="$seconds" -artifact_prefix="$1." "$1.corpus" 2>"$1.log"; then
    echo "$(basename "$1"): $(tail -n 1 "$1.log")"
  else
    tail -n 40 "$1.log"
    return 1
  fi
}
export -f fuzz_one
export seconds
programs fuzz fuzz | grep "fuzz_.*${2:-}" | each bash -c 'fuzz_one "$0"'
