#!/usr/bin/env bash
# Domination by frames, in CPU time on one thread. PEER_FRAMES may be a command that solves the
# frames of N and K, which stand in it as two %d, and prints its solver's CPU seconds.
# shellcheck source=bench/common.sh
. "$QS_SOURCE/bench/common.sh"
cd "$scratch"

# The OEIS's A075458, from N=1.
published=(- 1 1 1 2 3 3 4 5 5 5 5 6 7 8 9 9 9 9 10 11 11 12 12 13 13 14 14 15 15 15 16 17)
expect() { grep -q "$1\$" "$output" || { echo "WRONG: $(cat "$output")" && exit 1; }; }

for n in ${QS_FRAME_SIZES:-14 16 20}; do
  rm -rf certificate
  timed 1 queensat certify "$n" --goal dominate --claim optimum --threads 1 --out certificate
  certifying=$(calc "$cpu / 1000") peak=$memory
  timed 1 queensat verify certificate --threads 1
  verifying=$(calc "$cpu / 1000") peak=$(calc "$memory > $peak ? $memory : $peak")
  expect "optimum ${published[n]}"
  figure "N=$n: certify and verify, CPU s" "$certifying $verifying"
  figure "  cases, and MB on disk" "$(grep -c '^bound' certificate/manifest.txt) $(du -sm certificate | cut -f 1)"
  target "  MB of memory" "$peak" '<=' 64
  [ -n "${PEER_FRAMES:-}" ] || continue
  # shellcheck disable=SC2059
  peer=$(sh -c "$(printf "$PEER_FRAMES" "$n" "$((published[n] - 1))")" 2>/dev/null)
  target "  both / the peer's solving ($peer s)" "$(calc "($certifying + $verifying) / $peer")" '<=' 0.2
done

for n in 22 24 26; do
  timed 1 queensat optimum "$n" --goal dominate --threads 1
  expect "^${published[n]}"
  target "optimum $n, CPU s" "$(calc "$cpu / 1000")" '<=' 120
done

for waste in sides both border none; do
  timed 1 queensat count 16 --goal dominate --queens 8 --split frame --waste "$waste" --threads 1 2>/dev/null
  expect '^0'
  [ "$waste" != sides ] || usual=$cpu
  figure "--waste $waste: CPU s, and the ratio to sides" "$(calc "$cpu / 1000") $(calc "$cpu / $usual")"
done
