#!/usr/bin/env bash
# A folder includes only its own headers and those of the folders before it. The verifier includes
# nothing that solves.
set -euo pipefail
cd "$(dirname "$0")/.."
layers=(base board canon encode sat solve optimise proof judge library experiments cli)

git grep --untracked -nE '^\s*#\s*include' -- '*.c' '*.h' ':!tests' ':!bench' ':!docs' |
  awk -F '["<>]' -v layers="${layers[*]}" '
    function folder_of(path) { return substr(path, 1, index(path, "/") - 1) }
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
      else if (file ~ /^proof\/(claim|check)\// && $2 ~ /^(canon|encode|sat|solve|optimise|proof\/write)\//)
        complain("the verifier may use only base/ and board/")
      else if ($2 ~ /\.\.\// || (!(to in rank) && /include *"/))
        complain("name a header by its path from the top folder, within a layer")
    }
    END { exit failed }'
