#!/usr/bin/env bash
# timing.sh [gcc | clang | msan]
# Constant time: runs deps/tricrypt/test/timing with secrets marked undefined, so that the checker reports any
# branch or address that depends on one. Valgrind checks the optimised code of each compiler. It cannot run
# SHA-NI or AVX-512, which MemorySanitizer does where the CPU has them.
source "$(dirname "$0")/common.sh"

# check NAME [RUNNER...]
check() {
  local name=$1 planted
  shift
  build "$name" timing
  programs "$name" timing | grep -v planted_leak | each env "$@"
  planted=$(programs "$name" timing | grep planted_leak)
  for leak in branch index; do
    if ! grep -q uninitiali <<<"$("$@" "$planted" $leak 2>&1 || true)"; then
      echo "$name missed the planted $leak" >&2
      exit 1
    fi
  done
  echo "$name: no leak found, and the planted ones were"
}

for checker in ${1:-gcc clang msan}; do
  if [ "$checker" = msan ]; then
    configure timing-msan clang "-fsanitize=memory -DTC_TIMING_MSAN $REACH_AVX512"
    # The sanitizers' shadow memory needs the address space that older kernels gave.
    check timing-msan setarch --addr-no-randomize
  else
    configure "timing-$checker" "$checker" '-gdwarf-4 -DTC_TIMING_VALGRIND'
    check "timing-$checker" valgrind --quiet --error-exitcode=1
  fi
done
