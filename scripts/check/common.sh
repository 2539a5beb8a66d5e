# Sourced by the checks. Each build of the library gets a folder of its own under out/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# The flags that let the avx512 level run here: none on its own hardware, and elsewhere those that emulate it.
REACH_AVX512=$(grep -q avx512ifma /proc/cpuinfo || echo -DTC_EMULATE_AVX512 -Wno-psabi)

# The sanitizers' shadow memory needs the address space that older kernels gave.
export FIXED_ADDRESSES='setarch --addr-no-randomize'

# configure NAME COMPILER FLAGS [CMAKE ARGUMENT...]: the addon and the C tests over one build of the library.
configure() {
  local name=$1 compiler=$2 flags=$3 cxx=${2/clang/clang++}
  shift 3
  cmake -S . -B "out/$name" -G Ninja --log-level=WARNING -DTC_BUILD_TESTS=ON -DTC_WERROR=ON \
    -DCMAKE_C_COMPILER="$compiler" -DCMAKE_CXX_COMPILER="${cxx/gcc/g++}" \
    -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE= -DCMAKE_CXX_FLAGS_RELEASE= \
    -DCMAKE_JS_INC="$PWD/node_modules/node-api-headers/include" "$@" >/dev/null
}

# The build that sanitize.sh and `fuzz.sh --checked` share. It is Clang's, since GCC's UBSan lets an unsigned offset
# wrap a pointer around. Tracing comparisons would cost a fuzzer most of its runs.
asan_runtime() { clang -print-file-name="libclang_rt.asan-$(uname -m).so"; }
LIGHT_COVERAGE=-fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls
configure_checked() {
  configure checked clang "-fsanitize=address,undefined -fno-sanitize-recover=all $LIGHT_COVERAGE -DTC_CHECKED $REACH_AVX512" \
    -DTC_BUILD_FUZZERS=ON -DCMAKE_MODULE_LINKER_FLAGS="-shared-libasan -Wl,-rpath,$(dirname "$(asan_runtime)")"
}

# build NAME TARGET...
build() { ninja --quiet -C "out/$1" "${@:2}"; }

# programs NAME KIND: the programs made from deps/tricrypt/test/KIND.
programs() {
  local source
  for source in deps/tricrypt/test/"$2"/*.c; do echo "out/$1/deps/tricrypt/$2_$(basename "$source" .c)"; done
}

# each COMMAND...: runs the command on each line of input, a core apiece.
each() { xargs --max-procs="$(nproc)" --max-args=1 "$@"; }

# unit_tests FOLDER [RUNNER...]
unit_tests() { "${@:2}" ctest --test-dir "out/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error; }
