#!/usr/bin/env bash
# ThreadSanitizer over every job that runs on more than one thread.
source "$(dirname "$0")/common.sh"

configure threads gcc -fsanitize=thread
build threads addon
# Node is not instrumented, so only the addon's own accesses can be judged.
TSAN_OPTIONS='halt_on_error=1 ignore_noninstrumented_modules=1' TRICRYPT_ADDON=out/threads/tricrypt.node \
  $FIXED_ADDRESSES env LD_PRELOAD="$(gcc -print-file-name=libtsan.so)" node test/binding/jobs.test.js | tail -n 5
