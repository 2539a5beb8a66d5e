#!/usr/bin/env bash
# `npm run test:slow -- [--full] [--list] [STEP...]`: every check that .ci/run leaves out, on Debian 12.
# It installs what it needs. --full runs each step at full length and adds the longest steps, which takes hours.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/check/steps.sh
PATH=$PWD/scripts/check:$PATH

# Each row is: check NAME USUAL-COMMAND [FULL-COMMAND]. A step with no usual command runs only when named or with --full.
# The two lists run side by side, because only the second uses build/ and prebuilds/.
checks_with_own_builds() {
  check sanitize 'sanitize.sh test/api test/binding test/compat' sanitize.sh
  check fuzz 'fuzz.sh --checked 4' 'fuzz.sh 300 && fuzz.sh --checked 60'
  check threads threads.sh
  check timing 'timing.sh gcc msan linux-x64 linux-arm64-musl' timing.sh
  check bochs 'avx512.sh gcc' avx512.sh
}

checks_of_the_package() {
  local basics='test/api/info test/binding/jobs test/hashes/vectors test/signatures/signing test/equihash/edges'
  basics+=' test/slh-dsa/prehash'
  check release-c release-c.sh
  check arm64 "TESTS='$basics' platforms.sh arm64" 'platforms.sh arm64'
  check runtimes "platforms.sh node26 && TESTS='$basics' platforms.sh bun deno musl" \
    'platforms.sh node20 node22 node24 node26 bun deno prebuilt musl'
  check slow-tests 'node test/run.js --slow --backends best test/hashes test/equihash' 'node test/run.js --slow'
  local oracle='node test/run.js --slow --backends best test/ecdsa/libsecp256k1'
  check secp256k1 "TRICRYPT_SIGNATURES=100000 $oracle" "TRICRYPT_SIGNATURES=1000000 $oracle"
  check snarkjs 'npm install --no-package-lock --ignore-scripts --prefix test/snarkjs && node test/snarkjs/fresh-proofs.js'
  oracle='node test/run.js --slow --backends best test/bls/blst'
  check blst "TRICRYPT_SIGNATURES=5000 $oracle" "TRICRYPT_SIGNATURES=100000 $oracle"
  check every-size '' 'TC_TEST_SCALE=1 node test/run.js test/ecdsa/vectors test/ecdsa/schnorr-vectors'
  check bounds 'node scripts/bounds'
  check cmake-js 'npx cmake-js build --debug --out out/cmake-js'
  check package 'npm run test:package'
  check register 'npm run test:register -- --full && platforms.sh register'
  check firefox 'npm run test:browser -- --browser firefox'
  check example 'npm install-test --no-package-lock --prefix examples/distributed-search'
  check windows '' 'platforms.sh windows'
  check mutation '' 'node scripts/mutate'
  check soak '' 'npm run soak'
}

is_named() { [[ " ${named[*]} " == *" $1 "* ]]; }
is_chosen() { [ ${#named[@]} = 0 ] || is_named "$1"; }

command_of() {
  if $full || { is_named "$1" && [ -z "$2" ]; }; then echo "${3:-$2}"; else echo "$2"; fi
}

full=false listing=false named=()
for argument; do
  case $argument in
    --full) full=true ;;
    --list) listing=true ;;
    *) named+=("$argument") ;;
  esac
done

check() { printf '%-11s %s\n' "$1" "$(command_of "$@" | sed 's/^$/(only when named, or with --full)/')"; }
table=$(checks_with_own_builds && checks_of_the_package)
for name in "${named[@]}"; do
  if ! awk -v name="$name" '$1 == name { found = 1 } END { exit !found }' <<<"$table"; then
    printf 'There is no step named %s. The steps are:\n%s\n' "$name" "$table" >&2
    exit 2
  fi
done
if $listing; then echo "$table" && exit; fi

start_steps out/logs/slow
install_compilers libclang-rt-14-dev valgrind patchelf redis-server qemu-user libc6-arm64-cross libstdc++6-arm64-cross \
  bochs bochsbios bochs-term vgabios
if is_chosen firefox; then install_packages firefox-esr; fi
if is_named windows || { $full && is_chosen windows; }; then install_packages wine wine64; fi

step build bash -c 'npm install --no-save && npm run build:wasm && npm run build:browser'
finish_if_failed

check() {
  local command
  command=$(command_of "$@")
  if is_chosen "$1" && [ -n "$command" ]; then step "$1" bash -c "$command"; fi
}
checks_with_own_builds &
own_builds=$!
checks_of_the_package
wait $own_builds
finish
