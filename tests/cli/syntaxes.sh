#!/usr/bin/env bash
# The ways in which ASP, MiniZinc, Essence and JSON spell an instance.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

count() { given "$1" queensat count -; }
# The formula shows each square that is open, so two instances with one formula are the same.
formula() { given "$1" queensat encode - | grep -v '^c'; }
same() { formula "$1" >drawn && prints "$(cat drawn)" formula "$2"; }

walls='.x.....\n.......\n.......\n...x...\n.......\n.......\n.......'
check "two blocked squares leave 27 of the 40 boards" prints 27 count "$walls"
while IFS= read -r text; do
  check "reads ${text//#/(hash)}" same "$walls" "$text"
done <<'END'
n = 7;\nblocks = [| 1, 2\n | 4, 4 |];
blocks=[|1,2,|4,4,|];n=7;init=[||];diags=[| |]
n = 7; nBlocks = 2; blocks = array2d(1..nBlocks, 1..2, [1, 2, 4, 4]);
n = 7; blocks = array2d(0..1, 0..1, [| 1, 2 | 4, 4 |]); init = array2d(1..0, 1..2, []);
%*****\nm = 2; blocks = array2d(1..m, 1..2, [1, 2, 4, 4]);\nn = 7;
%*****\narray[int, int] of int: blocks = [| 1, 2 | 4, 4 |];\nn = 7;
int: n = 7;\narray[1..2, 1..2] of int: blocks = [| 1, 2 % a wall\n| 4, 4 |];
n = 7; blocks = [(1, 2), (4, 4)];\n%* not *% init = [[0,0]];
language Essence 1.3\nletting n be 7\nletting blocks be {(1,2), (4,4)}\nletting init be {}
letting n be 7 letting blocks be {tuple(4,4), tuple (1,2), (1,2),}
letting n be 7 letting blocks be relation((1,2), (4,4))
letting n be 7\nletting blocks be [[1, 2; int(1..2)],\n[4, 4; int(1, 2)]; int(1..)]\nletting init be [; int(1..0)]
letting n = 7\nletting blocks : matrix indexed by [int(1..2), int(1..2)] of int(1..n) = [[1,2],[4,4]]
#show queen/2. block(1,2).\nnum(1..7). #show. block(4,4).
#show "50%. \\"" : num(1..2), not block(1,\n1). block(1,2).\n#defined queen/2. #program base. num(1..7). block(4,4).
num(1..n). block(1,2;k,k).\n#const n = 2*k-1. [default]\n#const k=4.
#const size=7. num(1..3;4..size). block(1,2..2). block((size+1)/2,4). block(3..1,5).
# a comment\n#show the walls\n#count: 2\n#block(7,7).\nnum(1..7). block(1,2;4,4).
n = 7. %* a *% block(1,2).\n%* b\nblock(7,7). *% block(4,4).
n = 7\n%* a *% %* b *% block(1,2). block(4,4).
num(1..7). %* a %* b *% block(7,7). % *% block(6,6).\n*% block(1,2;4,4).
END
check "a range of columns" prints 23 count 'num(1..7).\nblock(1,1..3).'
check "a queen after a directive" prints 6 count '#show queen/2. queen(2,3).\nnum(1..7).'
check "a queen stated twice is one" prints 6 count 'num(1..7). queen(2,3;2,3).'

# refusals: each line of standard input is a pattern, a tab and a file.
refusals() {
  local pattern text
  while IFS=$'\t' read -r pattern text; do
    check "refuses ${text//#/(hash)}" refuses "$pattern" count "$text"
  done
}
refusals <<'END'
:2: #include is not	num(1..7).\n#include "walls.lp".
:1: #include is not	num(1..7). #include<incmode>.
:2: #external is not	num(1..7).\n#external block(1,2).
:1: #script is not	#script (python)\n#end.\nnum(1..7).
:2: #minimize is not	num(1..7).\n#minimize { X : queen(X,1) }.
:2: #program is not	num(1..7).\n#program step(t).\nblock(1,2).
:3: expected '.' at 'block	num(1..7).\n#show queen/2\nblock(1,2).
:1: .*not the rule	num(1..7). block(X,X) :- num(X).
:1: .*not the rule	num(1..7). block(1,2) :- num(8).
:1: .*not the rule	{ queen(1,1..7) }. num(1..7).
:1: .*pool of rows	num(1..7). block(1;2,3).
:1: k has no value	block(k,1).\nnum(1..7).
:2: n is given twice	#const n=7.\n#const n=8.
:2: n is given twice	#const n=7.\nn=8.
:1: .*depends on itself	#const a=b. #const b=a. num(1..a).
:1: .*divides by zero	num(1..7). block(1/0,1).
:1: -1 is off the board	num(1..7). block(1-2,1).
:2: square \(1,8\) is off	num(1..7).\nblock(1,k..8).\n#const k=6.
:1: more than 5000000	num(1..7). block(1..9999999,1..9999999).
:1: .*too many numbers	num(1..7). block((1..9999999)*(1..9999999)*0,1).
:1: .*too many numbers	num(1..7). block((2..9999999)..(-9999999..1),1).
:1: .*too large	num(1..7). block(9999999*9999999*9999999,1).
:1: .*only two numbers	n = 3; blocks = [| 0,1,0 | 0,0,0 | 0,0,0 |];
:1: .*second index set	n = 7; blocks = array2d(1..2, 1..3, [1,2,3,4,5,6]);
:1: .*announces 3 pairs, but 2	n = 7; blocks = array2d(1..3, 1..2, [1,2,4,4]);
:1: unknown name 'numblocks'.* 3 is not the length	n = 7; numblocks = 3; blocks = [| 1,2 |];
:1: .*cut off	n = 7; blocks = [| 1,2 | 4,4 |
:1: expected a pair	letting n be 7 letting blocks be {{1,2}}
END
check "a term of a thousand brackets" refuses 'nested too deeply' count "num($(printf '(%.0s' {1..1000})1)."

# Seeded random programs, with a fact for each square once gringo has grounded them.
random_program() {
  awk -v seed="$1" '
    function pick(count) { return 1 + int(rand() * count) }
    function term(depth, kind) {
      kind = pick(depth > 2 ? 2 : 7)
      if (kind == 1) return pick(12)
      if (kind == 2) return pick(2) == 1 ? "k" : "n-k*" pick(2) "+1"
      if (kind == 3) return "(" term(depth + 1) ";" term(depth + 1) ")"
      if (kind == 4) return "(" term(3) ".." term(3) ")"
      if (kind == 5) return "(" term(depth + 1) "*" pick(9) "\\n+1)"
      if (kind == 6) return "(n+ -(" term(depth + 1) ")/2)"
      return "(n+1-(" term(depth + 1) "))"
    }
    function square() { return "(" term(1) "+n*n)\\n+1," term(3) }
    BEGIN {
      srand(seed)
      print "num(1..n). block(" square() "). %* a *% block(" square() ";" square() ")."
      print "#const n=k+" 9 + pick(2) ". #const k=" 2 + pick(2) "."
    }'
}
as_gringo_reads() {
  local seed
  for seed in {1..25}; do
    echo "seed $seed" && random_program "$seed" >program.lp
    gringo --text program.lp >ground.lp || return
    same_output "queensat encode program.lp | grep -v '^c'" "queensat encode ground.lp | grep -v '^c'" || return
  done
}
check_with gringo "ranges, pools and arithmetic mean what they do to gringo" as_gringo_reads

check "JSON with a 0" same "$walls" '{\n  "n": 7,\n  "blocks": [\n[0,\n1], [3, 3]]\n}\n'
check "JSON in another order" same "$walls" '\xef\xbb\xbf{"blocks":[[3,3],[0,1]],\r\n"init":null,"n":7}'
check "JSON spelt loosely" same "$walls" '{"N": "7", /* two */ "Blocks": [[0,1.0], ["3",3]]} // end'
check "JSON in a code fence" same "$walls" $'\x60\x60\x60json\n{"n": 7, "blocks": [[0,1], [3,3]]}\n\x60\x60\x60'
corner='....\n....\n....\n.x.Q'
check "JSON with n counts from 1" same "$corner" '{"n": 4, "blocks": [[4,2]], "init": [[4,4]]}'
check "so does MiniZinc's init" same "$corner" 'n = 4; blocks = [| 4,2 |]; init = [| 4,4 |];'
check "CSPLib's init counts from 0" prints 6 count 'letting n = 7\nletting init = [[1,2]]'
check "--count-from settles a doubt" prints 6 given '{"n": 7, "init": [[1,2]]}' queensat count - --count-from 0
check "and overrides a convention" prints 6 given 'num(1..7). queen(1,2).' queensat count - --count-from 0
refusals <<'END'
:2: no row or column is 0 or 7.*--count-from	{"n": 7,\n"init": [[1,2]]}
:3: square \(7,1\) is off.*from 0 to 6	{"n": 7, "init": [[0,0]],\n"blocks": [[0,1],\n[7,1]]\n}
:2: unknown name 'walls'	{"n": 7,\n"walls": []\n}
duplicate	{"n": 7, "blocks": [[0,1]], "blocks": []}
given twice	{"n": 7, "N": 8}
:1: entry 2 is not a pair	{"n": 7, "blocks": [[0,1], [1.5,2]]}
:1: entry 1 is not a pair	{"n": 7, "blocks": [0,1]}
:1: expected a whole number	{"n": "seven"}
:1: not valid JSON	{"n": 010}
:2: not valid JSON	{"n": 7}\n{"n": 8}
:2: not valid JSON	{"n": 7,\n"blocks": [[0,1] [3,3]]\n}
:1: .*cut off	{"n": 7, "blocks": [[0,1]
:1: entry 1 is not a pair	{"n": 7, "blocks": [[[0,1]]]}
no board size	{}
END
many_pairs() { awk 'BEGIN { printf "{\"n\": 7, \"blocks\": ["; for (i = 0; i < 500010; i++) print "[0,1],"; print "[0,1]]}" }'; }
check "JSON past its limit" refuses 'up to 500000 pairs' queensat count <(many_pairs)

# A drawn instance may be written like any grid.
rows='xxxx\n....\n.x.Q\nxxxx'
while IFS= read -r text; do
  check "reads ${text//#/(hash)}" same "$rows" "$text"
done <<'END'
########\n# walls\n####\n____\n_#_Q\n####
* * * *\n- - - -\n- * - Q\n* * * *
#,#,#,#\n.,.,.,.\n.,#,.,Q\n#,#,#,#
My puzzle\n+----+\n|xxxx|\n|    |\n| x Q|\n|xxxx|\n+----+
  a b c d\n4 x x x x\n3 . . . .\n2 . x . ♛\n1 x x x x
["xxxx", "....", ".x.Q", "xxxx"]
4\nxxxx\n....\n.x.Q\nxxxx
END
check "a grid of underscores alone" prints 2 count '____\n____\n____\n____'
refusals <<'END'
at \(2,2\), not '\*'	#...\n.*..\n....\n....
a dot for an open square.*not '\*'	*Q**\n****\n****\n****
expected a board size, a grid.*not '0 1 0'	0 1 0\n0 0 0\n0 0 0
more rows	###\n...\n...\n###
END

check "X marks that look like queens get a note" exits 0 'look like queens' \
  given '.X..\n...X\nX...\n..X.' queensat count -
check "a percent sign does not hide a comment's end" prints 1 \
  given 'num(1..4). %* 5% *% block(1,2).' queensat count -
