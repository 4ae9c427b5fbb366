#!/usr/bin/env python3
"""A literal order. `./order.py N` prints the squares 1 to N * N in the order to count them.

A counter sums neighbours in this order first, so the order decides which regions of the board the
solver can reason about. This one goes ring by ring from the edge inwards. Change `key` to try
your own idea.
"""
import math
import sys


def key(n: int, row: int, column: int) -> tuple[float, ...]:
    ring = min(row, column, n - 1 - row, n - 1 - column)
    middle = (n - 1) / 2
    return ring, math.atan2(row - middle, column - middle)


def main() -> None:
    n = int(sys.argv[1])
    squares = sorted(range(n * n), key=lambda square: key(n, *divmod(square, n)))
    print(*(square + 1 for square in squares))


if __name__ == "__main__":
    main()
