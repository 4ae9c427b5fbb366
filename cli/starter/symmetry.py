#!/usr/bin/env python3
"""A symmetry predicate. `./symmetry.py N K` prints constraints on the squares, as KNF.

They must keep at least one member of each class of solutions. These say that at most half of the
queens are below the middle, and at most half to the right of it. A solution that breaks one of the
two rules has a mirror image that keeps it, and that mirror does not affect the other rule.

The square in row r and column c, from 0, is the variable r * N + c + 1. Of two armies, that is the
white one's. Variables above those of the squares are the predicate's own.
"""
import sys


def at_most(bound: int, literals: list[int]) -> str:
    """KNF has only "at least", so this asks for enough of the literals to be false."""
    negated = [-literal for literal in literals]
    return " ".join(map(str, ["k", max(len(literals) - bound, 0), *negated, 0]))


def predicate(n: int, k: int) -> list[str]:
    far_half = range((n + 1) // 2, n)
    below = [row * n + column + 1 for row in far_half for column in range(n)]
    right = [row * n + column + 1 for row in range(n) for column in far_half]
    return [at_most(k // 2, below), at_most(k // 2, right)]


def main() -> None:
    n, k = int(sys.argv[1]), int(sys.argv[2])
    constraints = predicate(n, k)
    print("p knf", n * n, len(constraints))
    print(*constraints, sep="\n")


if __name__ == "__main__":
    main()
