#!/usr/bin/env bash
# A folder includes only its own headers and those of the folders before it. The verifier includes
# nothing that solves. No files use each other in a circle.
set -euo pipefail
cd "$(dirname "$0")/.."
layers=(base board canon encode sat goal solve proof judge library experiments cli)
sources=('*.c' '*.h' ':!tests' ':!bench' ':!docs')

git grep --untracked -nE '^\s*#\s*include' -- "${sources[@]}" |
  awk -F '["<>]' -v layers="${layers[*]}" '
    function folder_of(path) { return substr(path, 1, index(path, "/") - 1) }
    function is_reader(path) { return path ~ /^encode\/(read\/|(system|sum)\.[ch]$)/ }
    function complain(reason) { print $0 ": " reason; failed = 1 }
    BEGIN { for (i = split(layers, names, " "); i > 0; i--) rank[names[i]] = i; rank[""] = 0 }
    {
      file = substr($1, 1, index($1, ":") - 1)
      from = folder_of(file)
      to = folder_of($2)
      if (!(from in rank))
        complain(from "/ has no place in the order of layers")
      else if (to in rank && rank[to] > rank[from])
        complain(file " may not include " to "/, a later layer")
      else if (file ~ /^proof\/(claim|check)\// && $2 ~ /^(canon|encode|sat|goal|solve|proof\/write)\// && !is_reader($2))
        complain("the verifier may use only base/, board/ and the reader of files")
      else if (is_reader(file) && $2 ~ /^(canon|encode)\// && !is_reader($2))
        complain("the verifier shares the reader of files, so that may use no encoding")
      else if ($2 ~ /\.\.\// || (!(to in rank) && /include *"/))
        complain("name a header by its path from the top folder, within a layer")
    }
    END { exit failed }'

# Prints "A B" where A includes B, or calls a function that B defines. x.c and x.h are both x. A table
# names its rows without calling them, so a row may include the table's header.
uses() {
  git grep --untracked -E '^#include "|[a-z0-9_]\(' -- "${sources[@]}" | awk '
    {
      path = substr($0, 1, index($0, ":") - 1)
      file = substr(path, 1, length(path) - 2)
      code = substr($0, length(path) + 2)
    }
    code ~ /^#include "/ { split(code, parts, /"|\.h"/); print file, parts[2]; next }
    code ~ /^ *(\/\*|\* |#)/ { next }
    code ~ /^[A-Za-z]/ {
      if (path ~ /\.c$/ && code !~ /^static|;$/ && match(code, /[a-z0-9_]+\(/))
        home[substr(code, RSTART, RLENGTH)] = file
      next
    }
    {
      for (; match(code, /(qs|cli)_[a-z0-9_]+\(/); code = substr(code, RSTART + RLENGTH))
        calls[file, substr(code, RSTART, RLENGTH)] = 1
    }
    END {
      for (call in calls) {
        split(call, parts, SUBSEP)
        if (parts[2] in home) print parts[1], home[parts[2]]
      }
    }'
}

# tsort names the files of each circle, and fails.
uses | sort -u | tsort >/dev/null
