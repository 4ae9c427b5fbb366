#!/usr/bin/env bash
# The examples in the docs and in each command's help.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# Runs the "$ " lines of a page's console blocks, which must print the other lines.
transcript() {
  awk '/^```/ { inside = $0 == "```console"; next } inside' "$1" >expected
  sed -n 's/^\$ //p' expected | while IFS= read -r command; do
    printf '$ %s\n' "$command"
    bash -c "$command" </dev/null 2>&1 || true # an example may show an error
  done | diff expected -
}
# Sanitizers cannot run within a study's or the judge's memory limit.
for page in "$QS_SOURCE"/README.md "$QS_SOURCE"/docs/*.md; do
  [[ -n ${QS_SANITIZED:-} ]] && grep -qE '^\$ queensat (grade|experiment)' "$page" && continue
  needs=bash
  [[ $page != */tutorial.md ]] || needs=python3
  grep -q '^```console' "$page" && check_with "$needs" "the examples in ${page##*/}" transcript "$page"
done
awk '/^```/ { inside = $0 == "```ini"; next } inside' "$QS_SOURCE/docs/experiments.md" >spec.ini
check "the example spec" exits 0 '^# 90 runs' queensat experiment run spec.ini --dry-run

links() {
  local page target
  for page in "$QS_SOURCE"/README.md "$QS_SOURCE"/docs/*.md; do
    while read -r target; do
      [ -e "${page%/*}/$target" ] || { echo "$page: $target" && return 1; }
    done < <(grep -oE '\]\([^)#]+' "$page" | cut -c 3- | grep -v '^https://')
  done
}
without_queensat check "links to files lead somewhere" links

check "the citation names this version" same_output "sed -n 's/^version: //p' '$QS_SOURCE/CITATION.cff'" \
  "queensat --version | awk 'NR == 1 { print \$2 }'"

mkdir help && cd help || exit
mapfile -t commands < <(queensat --help | sed -nE 's/^  ([a-z]+( [a-z]+)?)  .*/\1/p')
check "the commands are listed" test "${#commands[@]}" -ge 15
for command in "${commands[@]}"; do
  read -ra words <<<"$command"
  queensat "${words[@]}" --help >>all-help
  example=$(queensat "${words[@]}" --help | sed -n '/^Example:/ { n; p; }')
  [[ -n ${QS_SANITIZED:-} && $command =~ grade|experiment ]] ||
    check "the example of $command" bash -c "${example:?}"
done
documented() {
  local option
  grep -q -- '^  --' all-help || return
  while read -r option; do
    grep -q -- "$option\b" "$QS_SOURCE/docs/command-line.md" || { echo "$option" && return 1; }
  done < <(sed -nE 's/^  (--[a-z-]+).*/\1/p' all-help | sort -u)
}
check "every option is documented" documented
