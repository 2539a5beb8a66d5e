#!/usr/bin/env bash
# release-c.sh [NAME...]: runs the C tests as the release compiler builds them, by default for linux-x64 and, under
# qemu-user, for linux-arm64. Whether a stack wipe reaches far enough depends on the compiler's frames.
source "$(dirname "$0")/common.sh"

[ $# -gt 0 ] || set -- linux-x64 linux-arm64
for name; do
  node scripts/check/release-programs.js "$name" unit
  runner=$([[ $name != *arm64* ]] || echo qemu-aarch64 -L /usr/aarch64-linux-gnu)
  # 77 is the status of a test that does not apply.
  programs "unit-$name" unit | each bash -c "$runner \$0; case \$? in
    0) echo 1 passed, 0 failed ;;
    77) echo 0 passed, 0 failed, 1 skipped ;;
    *) echo failed: \$0 && false ;;
  esac"
  echo "$name: the C tests pass"
done
