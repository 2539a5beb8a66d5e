#!/usr/bin/env bash
# Builds, tests and installs the C library alone, then builds the samples against the installed copy.
# The compiler is Clang, since GCC builds the addon. Where the CPU lacks the avx512 level, this build emulates it.
source "$(dirname "$0")/common.sh"
prefix=$PWD/out/c-prefix

cmake -S deps/tricrypt -B out/c -G Ninja -DTC_BUILD_TESTS=ON -DTC_BUILD_BENCH=ON -DTC_WERROR=ON \
  -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS="$REACH_AVX512" -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
build c unit tc_bench tricrypt_shared
unit_tests c
rm -rf "$prefix"
cmake --install out/c --prefix "$prefix" >/dev/null

defined=$(nm --extern-only --defined-only --format=just-symbols "$prefix"/lib/libtricrypt.{a,so})
undefined=$(nm --undefined-only --format=just-symbols "$prefix/lib/libtricrypt.a")
if grep -vE '^tc_|:$|^$' <<<"$defined"; then
  echo 'these symbols lack the tc_ prefix' >&2
  exit 1
fi
if grep -vE '^(tc_|mem|bcmp$|getauxval$|_GLOBAL_|__stack_chk)|:$|^$' <<<"$undefined"; then
  echo 'the library may call nothing but mem*(), and getauxval() on arm64' >&2
  exit 1
fi

for header in "$prefix"/include/tricrypt/*.h; do
  cc -std=c11 -pedantic -Wall -Werror -I"$prefix/include" -fsyntax-only -x c "$header"
  c++ -Wall -Werror -I"$prefix/include" -fsyntax-only -x c++ "$header"
done

# Programs written against a release must still compile and link. Its samples are such programs, so they stay as they are.
(cd deps/tricrypt/examples && sha256sum --check --quiet ../test/released/examples.sha256)
for source in deps/tricrypt/test/released/*.c; do
  cc -std=c11 -Wall -Werror -I"$prefix/include" -shared -fPIC "$source" -Wl,--no-undefined -L"$prefix/lib" -ltricrypt \
    -o out/c/released.so
done

# Through the CMake package with the static library, and through pkg-config with the shared one.
cmake -S deps/tricrypt/examples -B out/c-samples -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
build c-samples all
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
for source in deps/tricrypt/examples/*.c; do
  sample=out/c-samples/$(basename "$source" .c)
  eval "cc -Wall -Wextra -Werror $source -o $sample-shared $(pkg-config --cflags --libs tricrypt)"
  "$sample"
  LD_LIBRARY_PATH=$prefix/lib "$sample-shared" >/dev/null
done
