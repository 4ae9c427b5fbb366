#!/usr/bin/env bash
# Reading boards, and looking at them.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

twelve=$(queensat solve 8 --all --unique --format digits)
for format in grid perm digits judge leetcode 'judge --order row'; do
  read -ra words <<<"$format"
  queensat solve 8 --all --format "${words[@]}" >all
  check "the twelve from $format" prints "$twelve" queensat canon --unique --format digits all
  { printf '\xef\xbb\xbf\n' && tr Q q <all | sed 's/ /\t/; s/$/ \r/'; } >saved
  check "also as an editor saved it" prints "$twelve" queensat canon --unique --format digits saved
  check "N=1 from $format" prints 0 queensat canon --format digits <(queensat solve 1 --format "${words[@]}")
done
check "the input's format is kept" prints '1 5 8 6 3 7 2 4' given '8 4 1 3 6 2 7 5\n' queensat canon
check "sizes may differ" prints $'1302\n02413' given '2031\n42031\n1302\n' queensat canon --unique
check "no boards" prints '[]' given '[]\n' queensat canon
check "images have names" prints "$(printf '%s\n' 'identity: 02413' 'mirror: 42031' 'flip: 31420' \
  'rotate-180: 13024' 'transpose: 03142' 'rotate-90: 41302' 'rotate-270: 24130' 'anti-transpose: 20314')" \
  given '02413\n' queensat canon --orbit

for format in grid perm digits judge; do
  check "and can be read again as $format" prints 02413 \
    queensat canon --unique --format digits <(queensat solve 5 | queensat canon --orbit --format "$format")
done

check "an attack is named" refuses ':1: queens \(1,1\) and \(2,2\) attack' given '1 2 4 3\n' queensat canon
check "with its line" exits 2 ':2: queens' given '1302\n0123\n' queensat canon
check "an ambiguous line" refuses 'say which with --from' given '1 1 1 1\n' queensat canon
check "which --from settles" refuses 'attack' given '1 1 1 1\n' queensat canon --from perm
check "blanks for empty squares, in spaced rows" exits 2 'has blanks' given 'Q\n\n  Q\n\n Q\n' queensat canon
check "a cut-off grid" refuses '4 columns but 2 rows' given '.Q..\n...Q\n' queensat canon
check "a cut-off array" refuses 'cut off' given '[[".Q..",' queensat canon
check "a column off the board" refuses "from 1 to 4, not '0'" given '1 4 0 2' queensat canon
check "a digit off the board" refuses "from 1 to 4, not '0'" given 2403 queensat canon
check "the variant counts" refuses attack given '1302' queensat canon --variant toroidal

queensat solve 8 --all --unique --format svg >twelve.svg
check "a sheet has all its queens" prints 96 grep -c '<use ' twelve.svg
check "and marks the symmetric board" prints 1 grep -c 'half turn' twelve.svg
check_with xmllint "it is well-formed" xmllint --noout twelve.svg
check "the README's picture is current" cmp twelve.svg "$QS_SOURCE/docs/images/twelve.svg"
marks() { exits "$1" "$2" "${@:5}" && [ "$(grep -c "class=\"$3\"" out.txt)" -eq "$4" ]; }
check "an invalid board is drawn with its attacks" marks 2 ':1: queens \(1,1\) and \(2,2\)' attack 2 \
  given '1 2 4 3\n' queensat canon --format svg
check "also with two queens in a row, and the next board too" marks 2 '>#2<' attack 1 \
  given 'Q..Q\n....\n....\n....\n\n1302\n' queensat canon --format svg
printf '.Q....\n......\n......\n......\n......\n....Q.\n' >two-given
check "given queens are marked" marks 0 '<svg' given 2 queensat solve two-given --format svg
check "too many boards for a sheet" refuses 'use --limit' queensat solve 11 --all --format svg

on_terminal() { TERM=xterm LC_ALL=C.UTF-8 command script -qec "$1" /dev/null; }
check_with script "a terminal gets a chessboard" exits 0 $'\e\\[.*♛' on_terminal 'queensat solve 4'
check_with script "NO_COLOR is respected" exits 0 '^1 \. ♛ \. \. ' on_terminal 'NO_COLOR=1 queensat solve 4'
progress_bar() {
  on_terminal 'echo $$ >counter; exec queensat count 21' >screen &
  await $! grep -qs '%, about .* left' screen
  local shown=$?
  kill "$(cat counter)"
  wait
  return "$shown"
}
check_with script "a given queen has her own sign" exits 0 '^1 \. ♕ ' on_terminal 'NO_COLOR=1 queensat solve two-given'
pasted() { on_terminal "$1 queensat solve two-given" | queensat canon --format perm; }
check_with script "and is read back" prints '2 4 6 1 3 5' pasted NO_COLOR=1
check_with script "also in colour" prints '2 4 6 1 3 5' pasted ''
check_with script "and a long count a progress bar" progress_bar
check_with script "and no arguments, help" exits 0 '^Usage' on_terminal queensat
