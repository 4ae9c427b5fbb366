#!/usr/bin/env bash
# usage: .ci/impostors.sh BUILD-FOLDER [TEST SCRIPT]...
# Runs the command-line tests against two impostors: a queensat that only exits 0, and one that only
# exits 2. A check that passes with either proves nothing. tests/support/tap.sh says how to mark one
# that is not about queensat.
set -euo pipefail
build=$(realpath "${1:?the build folder}")
QS_SOURCE=$(realpath "$(dirname "$0")/..")
export QS_SOURCE QS_IMPOSTOR=yes QS_THOROUGH=yes
scripts=("${@:2}")
[ ${#scripts[@]} -gt 0 ] || scripts=("$QS_SOURCE"/tests/cli/*.sh)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# try STATUS: prints one line for each fault in the tests.
try() {
  local folder=$scratch/exit-$1 script label
  mkdir "$folder"
  ln -s "$build"/{tests,.libs,submission.c} "$folder"
  printf '#!/bin/sh\nexit %d\n' "$1" >"$folder/queensat"
  chmod +x "$folder/queensat"
  for script in "${scripts[@]}"; do
    label="${script##*/}, with a queensat that only exits $1"
    QS_BUILD=$folder timeout --kill-after 2 30 bash "$script" >"$folder/tap" 2>"$folder/errors" ||
      echo "$label: hung, or stopped early with status $?: $(tail -n 1 "$folder/errors")"
    grep -qaE '^(not )?ok ' "$folder/tap" || echo "$label: no check ran"
    awk -v label="$label" '/^ok / && !/# SKIP/ { print label ": " $0 }' "$folder/tap"
  done
}

try 0 >"$scratch/faults-0" &
try 2 >"$scratch/faults-2"
wait $!
cat "$scratch"/faults-*
[ ! -s "$scratch/faults-0" ] && [ ! -s "$scratch/faults-2" ]
