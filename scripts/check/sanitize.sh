#!/usr/bin/env bash
# AddressSanitizer and UndefinedBehaviorSanitizer over the C tests and over the addon in Node, in a checked
# build that asserts limb bounds. Arguments choose among the JavaScript tests.
source "$(dirname "$0")/common.sh"

configure_checked
build checked addon unit
unit_tests checked/deps/tricrypt $FIXED_ADDRESSES

# Node itself leaves memory for the system to collect, and some tests ask for too much on purpose.
export ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 TRICRYPT_ADDON=out/checked/tricrypt.node
$FIXED_ADDRESSES node test/run.js --no-once --backends avx512,avx2 --runtime "env LD_PRELOAD=$(asan_runtime) node" "$@"
