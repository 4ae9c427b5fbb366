# shellcheck shell=bash
# Sourced after tap.sh by tests that write one spec after another into home/.
limit=memory-limit=2G
[ -z "${QS_SANITIZED:-}" ] || limit=memory-limit=none
mkdir home
# spec TASK PROBLEMS [LINE]...: the lines start at number 6. Also drops the earlier results.
spec() {
  rm -rf out
  printf '%s\n' '[experiment]' "version=${VERSION:-2}" "$limit" "task=$1" "problems=$2" "${@:3}" >home/spec.ini
}
run() { queensat experiment run home/spec.ini --out out; }
field() { sed -n "s/^$1=//p" out/runs/*.result | LC_ALL=C sort -u | paste -sd ' '; }
answers() { spec "${@:2}" && run && prints solved field status && prints "$1" field answer; }
script() { printf '#!/bin/sh\n%s\n' "$2" >"home/$1" && chmod +x "home/$1"; }
bad() { spec "${@:2}" && refuses "spec.ini:$1" run && [ ! -e out ]; }
