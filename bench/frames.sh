#!/usr/bin/env bash
# Certificates of the optimum of domination, in CPU time on one thread. PEER_FRAMES may be a command
# that solves the frames of N and K, which stand in it as two %d, and prints its solver's CPU seconds.
# shellcheck source=bench/common.sh
. "$QS_SOURCE/bench/common.sh"
cd "$scratch"

for n in ${QS_FRAME_SIZES:-14 16 20}; do
  rm -rf certificate
  timed 1 queensat certify "$n" --goal dominate --claim optimum --threads 1 --out certificate
  certifying=$(calc "$cpu / 1000") peak=$memory
  timed 1 queensat verify certificate --threads 1
  verifying=$(calc "$cpu / 1000") peak=$(calc "$memory > $peak ? $memory : $peak")
  # At these sizes, A075458 is N/2 + 1.
  grep -q "optimum $((n / 2 + 1))$" "$output" || { echo "WRONG: $(cat "$output")" && exit 1; }
  figure "N=$n: certify and verify, CPU s" "$certifying $verifying"
  figure "  cases, and MB on disk" "$(grep -c '^bound' certificate/manifest.txt) $(du -sm certificate | cut -f 1)"
  target "  MB of memory" "$peak" '<=' 64
  [ -n "${PEER_FRAMES:-}" ] || continue
  # shellcheck disable=SC2059
  peer=$(sh -c "$(printf "$PEER_FRAMES" "$n" "$((n / 2))")" 2>/dev/null)
  target "  both / the peer's solving ($peer s)" "$(calc "($certifying + $verifying) / $peer")" '<=' 1
done
