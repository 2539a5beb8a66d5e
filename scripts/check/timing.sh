#!/usr/bin/env bash
# timing.sh [NAME...]: by default, all of gcc, clang, msan, linux-x64, linux-arm64-musl and wasm.
# Constant time: runs deps/tricrypt/test/timing with secrets marked undefined, so that the checker reports any
# branch or address that depends on one. Valgrind checks the optimised code of the system's compilers, and of the
# release binaries by their names. It cannot run SHA-NI or AVX-512, which MemorySanitizer does.
source "$(dirname "$0")/common.sh"
VALGRIND=(--quiet --error-exitcode=1)

# check NAME RUNNER...
check() {
  local name=timing-$1 planted
  shift
  programs "$name" timing | grep -v planted_leak | each env "$@"
  planted=$(programs "$name" timing | grep planted_leak)
  for leak in branch index; do
    if ! grep -q uninitiali <<<"$(env "$@" "$planted" $leak 2>&1 || true)"; then
      echo "$name missed the planted $leak" >&2
      exit 1
    fi
  done
  echo "$name: no leak found, and the planted ones were"
}

# Debian's own Valgrind for arm64, unpacked rather than installed, and run by qemu-user.
check_arm64() {
  local folder=$PWD/out/valgrind-arm64
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State="$folder"
    -o Dir::State::Status=/dev/null -o Dir::Cache="$folder")
  if [ ! -d "$folder/usr" ]; then
    mkdir -p "$folder/lists/partial"
    (cd "$folder" && "${apt[@]}" update && "${apt[@]}" download valgrind && dpkg --extract valgrind_*.deb .)
  fi
  check "$1" VALGRIND_LIB="$folder/usr/libexec/valgrind" VALGRIND_LAUNCHER="$folder/usr/bin/valgrind.bin" \
    qemu-aarch64 "$folder/usr/libexec/valgrind/memcheck-arm64-linux" "${VALGRIND[@]}"
}

# V8 has two compilers, and either may be running when a secret arrives.
check_wasm() {
  local addon=out/timing-wasm/mark.node tier
  cc -Wall -Wextra -Werror -shared -fPIC -Inode_modules/node-api-headers/include scripts/check/timing/mark.c -o $addon
  for tier in --liftoff-only --no-liftoff; do
    check wasm valgrind "${VALGRIND[@]}" node --no-warnings --single-threaded $tier scripts/check/timing/wasm-host.js $addon
  done
}

# with_cmake NAME COMPILER FLAGS
with_cmake() {
  configure "timing-$1" "$2" "$3"
  build "timing-$1" timing
}

as_released() { node scripts/check/release-programs.js "$1" timing; }

[ $# -gt 0 ] || set -- gcc clang msan linux-x64 linux-arm64-musl wasm
for name; do
  case $name in
    gcc | clang)
      with_cmake "$name" "$name" '-gdwarf-4 -DTC_TIMING_VALGRIND'
      check "$name" valgrind "${VALGRIND[@]}"
      ;;
    msan)
      with_cmake msan clang "-fsanitize=memory -DTC_TIMING_MSAN $REACH_AVX512"
      check msan $FIXED_ADDRESSES
      ;;
    linux-x64)
      as_released "$name"
      check "$name" valgrind "${VALGRIND[@]}"
      ;;
    linux-arm64-musl)
      as_released "$name"
      check_arm64 "$name"
      ;;
    wasm)
      as_released wasm
      check_wasm
      ;;
    *) echo "unknown build: $name" >&2 && exit 2 ;;
  esac
done
