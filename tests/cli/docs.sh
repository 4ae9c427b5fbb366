#!/usr/bin/env bash
# The examples in the docs and in each command's help.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# run_example LINE: fails if any command in the line does, also within a pipe.
run_example() {
  # head reads to the end, so that no writer dies of SIGPIPE. A solver's 10 and 20 are verdicts.
  bash -e -o pipefail -c '
    head() { command head "$@" && cat >/dev/null; }
    picosat() { command picosat "$@" || [[ $? == [12]0 ]]; }
    '"$1" </dev/null 2>&1
}

# Runs the "$ " lines of a page's console blocks, which must print the other lines. Each must exit
# with 0, unless the page goes on to show its status with "$ echo $?".
transcript() {
  local commands i status
  awk '/^```/ { inside = $0 == "```console"; next } inside' "$1" >expected
  mapfile -t commands < <(sed -n 's/^\$ //p' expected)
  for ((i = 0; i < ${#commands[@]}; i++)); do
    printf '$ %s\n' "${commands[i]}"
    run_example "${commands[i]}"
    status=$?
    if [ "${commands[i + 1]:-}" = 'echo $?' ]; then
      printf '$ %s\n%d\n' "${commands[++i]}" "$status"
    elif [ "$status" -ne 0 ]; then
      echo "(exit status $status)"
    fi
  done | diff expected -
}

# The order of a sheet's boards is the search's own affair.
drawn() { grep -E '^<(use|text)' "$1" | sed 's/#[0-9]*<//' | sort; }
puzzle() {
  awk '/^```/ { inside = $0 == "```python"; next } inside' "$1" >short.py &&
    ln -s "$QS_SOURCE/examples" examples && transcript "$1" &&
    same_output "drawn short.svg" "drawn '$QS_SOURCE/docs/images/short.svg'"
}
# Its study makes as many runs as it says, but on smaller boards.
tutorial() {
  sed '/^\$ queensat experiment run my-study/i $ sed -i s/^problems=30..74:4/problems=4..15/ my-study/study.ini' "$1" >tutorial.md &&
    transcript tutorial.md
}
for page in "$QS_SOURCE"/README.md "$QS_SOURCE"/docs/*.md; do
  if [[ $page == */tutorial.md ]]; then # laboratory.sh runs its studies on one small board
    thoroughly check_with python3 "the examples in tutorial.md" tutorial "$page"
  elif [[ $page == */puzzles.md ]]; then
    check_with python3 "the examples in puzzles.md" puzzle "$page"
  elif grep -q '^```console' "$page"; then
    check "the examples in ${page##*/}" transcript "$page"
  fi
done
awk '/^```/ { inside = $0 == "```ini"; next } inside' "$QS_SOURCE/docs/experiments.md" >spec.ini
check "the example spec" exits 0 '^# 90 runs' queensat experiment run spec.ini --dry-run

anchors() { awk '/^```/ { inside = !inside } !inside && sub(/^#+ /, "")' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }
links() {
  local page target anchor file
  for page in "$QS_SOURCE"/{README,NEWS}.md "$QS_SOURCE"/docs/*.md; do
    while IFS='#' read -r target anchor; do
      file=${page%/*}/${target:-${page##*/}}
      if [ ! -e "$file" ] || { [ -n "$anchor" ] && ! grep -qx -- "$anchor" <<<"$(anchors "$file")"; }; then
        echo "$page: $target#$anchor" && return 1
      fi
    done < <(grep -oE '\]\([^)]+' "$page" | cut -c 3- | grep -v '^https://' | sort -u)
  done
}
without_queensat check "links lead to files and headings" links

check "the citation names this version" same_output "sed -n 's/^version: //p' '$QS_SOURCE/CITATION.cff'" \
  "queensat --version | awk 'NR == 1 { print \$2 }'"

mkdir help && cd help || exit
mapfile -t commands < <(queensat --help | sed -nE 's/^  ([a-z]+( [a-z]+)?)  .*/\1/p')
check "the commands are listed" test "${#commands[@]}" -ge 15
for command in "${commands[@]}"; do
  read -ra words <<<"$command"
  queensat "${words[@]}" --help >>all-help
  example=$(queensat "${words[@]}" --help | sed -n '/^Example:/ { n; p; }')
  check "the example of $command" run_example "${example:?}"
done
options_in_help() { sed -nE 's/^  (--[a-z-]+).*/\1/p' all-help | sort -u; }
documented() {
  local option
  grep -q -- '^  --' all-help || return
  while read -r option; do
    grep -q -- "$option\b" "$QS_SOURCE/docs/command-line.md" || { echo "$option" && return 1; }
  done < <(options_in_help)
}
check "every option is documented" documented
listed_once() { awk '/^Usage:/ { delete seen } /^  --/ && seen[$1]++ { print; exit 1 } END { if (!NR) exit 1 }' all-help; }
check "no command lists an option twice" listed_once
options_in_manual_page() { queensat --man-page | sed 's/\\//g' | sed -nE '/^\.B$/ { n; s/^&(--[a-z-]+).*/\1/p; }' | sort -u; }
check "the manual page describes every option" same_output options_in_help options_in_manual_page

# The recipe's goal, with its row, is linked in place of the table. The most queens on a torus are
# OEIS A085801.
build_recipe() {
  local flags
  read -ra flags <<<"$(pkg-config --cflags glib-2.0) $(sed -n "s/^dependency_libs='\(.*\)'/\1/p" "$QS_BUILD/libcore.la")"
  awk '/^```/ { inside = $0 == "```c"; next } inside' "$QS_SOURCE/docs/architecture.md" >apart.c &&
    sed 's/&qs_goal_armies,/& \&qs_goal_apart,/; 1a extern const QsGoal qs_goal_apart;' \
      "$QS_SOURCE/goal/goals.c" >goals.c &&
    cc -D_GNU_SOURCE -I"$QS_SOURCE" apart.c goals.c "$QS_BUILD"/cli/*.o "$QS_BUILD/embedded.o" \
      "$QS_BUILD"/.libs/lib{experiments,core}.a "${flags[@]}" -o extended
}
without_queensat check "the recipe for a goal builds" build_recipe
for route in "--engine hybrid" "--engine sat" "--engine sat --cubes none"; do
  read -ra way <<<"$route"
  without_queensat check "its optimum, $route" prints 4 ./extended optimum 6 --goal apart --variant toroidal "${way[@]}"
  without_queensat check "its count, $route" prints 92 ./extended count 8 --goal apart "${way[@]}"
done
