#!/usr/bin/env bash
# Scoring judge output.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

first='1 1 5 2 8 3 6 4 3 5 7 6 2 7 4 8'
second='1 1 6 2 8 3 3 4 7 5 4 6 2 7 5 8'
third='1 1 7 2 4 3 6 4 8 5 2 6 5 7 3 8'
scores() { exits 1 "$1" given "$2" queensat check 8 "${@:4}" && [ "$(tail -n 1 out.txt)" = "score $3/12" ]; }

queensat judge 8 >eight
check "full marks" prints 'score 12/12' queensat check 8 eight
check "in row order too" prints 'score 12/12' queensat check 8 <(queensat judge 8 --order row)
check "the sample's third line" scores 'line 3: duplicate of line 2 \(its transpose\)' "$first\n$second\n$third\n" 1
check "an attack" scores 'line 1: .*\(1,1\) and \(2,2\) attack' "${first/5 2/2 2}\n" -1
check "a queen listed twice" scores 'listed twice' "${first/5 2/1 1}\n" -1
check "a square off the board" scores "'9' is off the board" "${first/5 2/9 2}\n" -1
check "a word" scores "malformed: 'x'" "${first/5/x}\n" -1
check "a NUL byte" scores 'malformed' "$first\\0 9\n" -1
check "too many numbers" scores '17 numbers' "$first 1\n" -1
check "an incomplete line" scores 'line 2: incomplete' "$first\n1 1 6 2" 1
check "a larger image" scores "line 1: not canonical.* $second$" "$third\n" -1
check "which --lenient accepts" scores score "$third\n" 1 --lenient
check "but only once" scores 'duplicate of line 1' "$third\n$second\n" 0 --lenient
images() { echo 1 5 8 6 3 7 2 4 | queensat canon --orbit --format judge; }
names_symmetries() {
  images | cut -d ' ' -f 2- >lines && exits 1 score queensat check 8 --lenient lines &&
    diff <(images | sed -n '2,$ s/:.*//p') <(sed -n 's/.*(its \(.*\))/\1/p' out.txt)
}
check "each image is named by its symmetry" names_symmetries
check "and a plain repeat as such" scores 'line 1 \(the same board\)' "$first\n$first\n" 0
check "a line in row order is corrected in row order" scores 'that is 1 1 2 5 3 8 4 6 5 3 6 7 7 2 8 4$' \
  '1 8 2 4 3 1 4 3 5 6 6 2 7 7 8 5\n' -1
check "no output" scores score '' 0
check "a line cut inside its last number" exits 1 '^score 91/92' \
  queensat check 10 <(queensat judge 10 | head -c -2)

queensat solve 14 --unique --limit 10003 --format judge >long
check "lines past 10,000" exits 1 'line 10001: past the limit' queensat check 14 long
check "are not scored" exits 1 '^score 10000/10000' queensat check 14 long

{ printf '\xef\xbb\xbf' && sed 's/ /\t/; s/$/ \r\n\r/' eight; } >windows
iconv -t UTF-16 eight >utf16
iconv -t UTF-16LE eight >unmarked
check "UTF-16 without its mark is named" exits 2 'save it as UTF-8' queensat check 8 unmarked
for file in windows utf16; do
  check "a file saved as $file" prints 'score 12/12' queensat check 8 "$file"
done
check "a missing file" refuses 'cannot open nowhere' queensat check 8 nowhere
check "a folder" refuses 'cannot read \.' queensat check 8 .
