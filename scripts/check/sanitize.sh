#!/usr/bin/env bash
# AddressSanitizer and UndefinedBehaviorSanitizer over the C tests and over the addon in Node, in a checked
# build that asserts limb bounds. Arguments choose among the JavaScript tests.
source "$(dirname "$0")/common.sh"

# Clang's, since GCC's lets an unsigned offset wrap a pointer around.
runtime=$(clang -print-file-name="libclang_rt.asan-$(uname -m).so")
configure sanitize clang "-fsanitize=address,undefined -fno-sanitize-recover=all -DTC_CHECKED $REACH_AVX512" \
  -DCMAKE_{EXE,MODULE}_LINKER_FLAGS="-shared-libasan -Wl,-rpath,$(dirname "$runtime")"
build sanitize addon unit
unit_tests sanitize/deps/tricrypt $FIXED_ADDRESSES

# Node itself leaves memory for the system to collect, and some tests ask for too much on purpose.
export ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 TRICRYPT_ADDON=out/sanitize/tricrypt.node
$FIXED_ADDRESSES node test/run.js --no-once --backends avx512,avx2 --runtime "env LD_PRELOAD=$runtime node" "$@"
