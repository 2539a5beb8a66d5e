#!/usr/bin/env bash
# fuzz.sh [--checked] [SECONDS [NAME]]: runs each libFuzzer target, or those whose name holds NAME, under
# AddressSanitizer. The inputs found are kept in out/corpus, and the next run starts from them.
# --checked also asserts limb bounds, adds UBSan and includes the avx512 level, emulated if need be. That costs
# most of the runs, so it is best spent on the inputs that a plain run has found.
source "$(dirname "$0")/common.sh"

if [ "${1:-}" = --checked ]; then
  shift
  name=checked
  configure_checked
else
  name=fuzz
  configure $name clang "-fsanitize=address $LIGHT_COVERAGE" -DTC_BUILD_FUZZERS=ON -DTC_BUILD_TESTS=OFF
fi
export seconds=${1:-5}

build $name fuzz

fuzz_one() {
  local corpus=out/corpus/${1##*/}
  mkdir -p "$corpus"
  node scripts/check/fuzz-seeds.js "$corpus" || return
  if $FIXED_ADDRESSES "$1" -max_total_time="$seconds" -artifact_prefix="$1." "$corpus" 2>"$1.log"; then
    echo "${1##*/}: $(tail -n 1 "$1.log")"
  else
    tail -n 40 "$1.log"
    return 1
  fi
}
export -f fuzz_one
programs $name fuzz | grep "fuzz_[^/]*${2:-}" | each bash -c 'fuzz_one "$0"'
