#!/usr/bin/env bash
# Runs the C test of stack wiping on the addon's own objects, since how deep a wipe must reach depends on the compiler.
source "$(dirname "$0")/common.sh"

objects=$(sed -n 's|^\(src/.*\)\.c$|build/Release/obj.target/tricrypt/deps/tricrypt/\1.o|p' deps/tricrypt/sources.txt)
mkdir -p out
cc -std=c11 -O2 -Wall -Wextra -Werror -Ideps/tricrypt/{include,src,test} deps/tricrypt/test/unit/wipe.c $objects -o out/addon-wipes
out/addon-wipes
