#!/usr/bin/env bash
# The cost of certificates. PEER_RELEASE may name a queensat that writes version 1 of the format.
# shellcheck source=bench/common.sh
. "$QS_SOURCE/bench/common.sh"
cd "$scratch"

# both QUEENSAT ARGUMENT...: sets seconds (of CPU, for each command), megabytes (on disk) and peak (memory).
both() {
  rm -rf certificate
  timed 1 "$1" certify "${@:2}" --out certificate
  seconds=("$(calc "$cpu / 1000")") peak=$memory
  timed 1 "$1" verify certificate
  seconds+=("$(calc "$cpu / 1000")") peak=$(calc "$memory > $peak ? $memory : $peak")
  megabytes=$(calc "$(du -sk certificate | cut -f 1) / 1024")
}

show() {
  both queensat "$@"
  figure "$*: certify and verify, CPU s" "${seconds[*]}"
  figure "  MB on disk, and of memory" "$megabytes $peak"
}

for size in 12 13; do
  show "$size"
  [ -n "${PEER_RELEASE:-}" ] || continue
  ours=("${seconds[@]}" "$megabytes")
  both "$PEER_RELEASE" "$size"
  target "  certify / version 1" "$(calc "${ours[0]} / ${seconds[0]}")" '<=' 0.333
  target "  verify / version 1" "$(calc "${ours[1]} / ${seconds[1]}")" '<=' 0.333
  target "  disk / version 1" "$(calc "${ours[2]} / $megabytes")" '<=' 0.333
done

both queensat 13 --cubes 4
few=$peak
both queensat 13 --cubes 6
target "memory with --cubes 6 / with --cubes 4, at N=13" "$(calc "$peak / $few")" '<=' 1.1

show 13 --goal dominate
show 9 --goal armies
