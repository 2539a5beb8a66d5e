# Sourced by .ci/run and slow.sh, which list their steps. Each step's output is kept in $LOGS/NAME.log.

# start_steps FOLDER
start_steps() {
  LOGS=$1
  rm -rf "$LOGS"
  mkdir -p "$LOGS"
  touch "$LOGS"/{counts,notes,times}
}

# install_packages NAME...: Debian's, if any is missing.
install_packages() {
  [ "$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>&1 | sort -u)" != installed ] || return 0
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

install_compilers() {
  install_packages build-essential ccache clang cmake ninja-build pkg-config python3-pip "$@"
  # Several steps compile the same sources with the same flags.
  export PATH=/usr/lib/ccache:$PATH CCACHE_DIR=${CCACHE_DIR:-$PWD/out/ccache} CCACHE_NOHASHDIR=1
  export CFLAGS=-Werror CXXFLAGS=-Werror
}

# count_checks STATUS LOG: prints how many checks passed, failed and were skipped, by the closing lines of
# test/run.js and the result lines of CTest. A command that prints neither is one check.
count_checks() {
  awk -v status="$1" '
    /^[0-9]+ passed, [0-9]+ failed(, [0-9]+ skipped)?$/ { passed += $1; failed += $3; skipped += $5 }
    /^ *[0-9]+\/[0-9]+ Test +#/ { if (/\*Skipped/) skipped++; else if (/ Passed /) passed++; else failed++ }
    END {
      if (status != 0 && !failed) failed = 1
      if (!passed && !failed && !skipped) passed = 1
      print passed + 0, failed + 0, skipped + 0
    }' "$2"
}

# step NAME COMMAND...: a failure is counted, and the script goes on.
step() {
  local log=$LOGS/$1.log started=$SECONDS status=0 passed failed skipped verdict='ok  '
  "${@:2}" >"$log" 2>&1 </dev/null || status=$?
  read -r passed failed skipped < <(count_checks $status "$log")
  echo "$passed $failed $skipped" >>"$LOGS/counts"
  sed -n '/^note: /p' "$log" >>"$LOGS/notes"
  if [ "$failed" -gt 0 ]; then
    verdict=FAIL
    tail -n 100 "$log"
  fi
  echo "$verdict $1 ($((SECONDS - started)) s)" | tee -a "$LOGS/times"
}

# Prints the failed steps, what was left out and the totals, and exits.
finish() {
  echo "Took $SECONDS s. The logs are in $LOGS."
  sed -n '/^FAIL/p' "$LOGS/times"
  awk '!seen[$0]++' "$LOGS/notes"
  awk '{ passed += $1; failed += $2; skipped += $3 }
    END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped; exit (failed > 0 || !passed) }' \
    "$LOGS/counts"
  exit
}

# For a step that the others need.
finish_if_failed() { if grep -q ^FAIL "$LOGS/times"; then finish; fi; }
