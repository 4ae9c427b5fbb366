#!/usr/bin/env python3
"""A model. `./model.py N K` prints a formula for exactly K queens of each colour, as KNF.

It begins from queensat's own formula for the classic board. To try an implied constraint, add a
line to `add_implied`. queensat refuses the model if that loses a solution on a small board.
"""
import os
import subprocess
import sys

GOAL = "@GOAL@"
# queensat tells the scripts that it starts where it is.
QUEENSAT = os.environ.get("QUEENSAT", "queensat")

Square = tuple[int, int]  # row and column, from 0


class Formula:
    def __init__(self, n: int, k: int) -> None:
        command = [QUEENSAT, "encode", str(n), "--goal", GOAL, "--queens", str(k),
                   "--symmetry", "none", "--format", "knf"]
        text = subprocess.check_output(command, text=True)
        header, *lines = [line for line in text.splitlines() if not line.startswith("c")]
        self.n: int = n
        self.variables: int = int(header.split()[2])
        self.constraints: list[str] = lines

    def queen(self, square: Square, colour: int = 0) -> int:
        return (colour * self.n + square[0]) * self.n + square[1] + 1

    def new_variable(self) -> int:
        self.variables += 1
        return self.variables

    def clause(self, literals: list[int]) -> None:
        self.constraints.append(" ".join(map(str, [*literals, 0])))

    def at_least(self, bound: int, literals: list[int]) -> None:
        self.constraints.append(" ".join(map(str, ["k", bound, *literals, 0])))

    def at_most(self, bound: int, literals: list[int]) -> None:
        if bound < len(literals):
            self.at_least(len(literals) - bound, [-literal for literal in literals])


def share_a_line(a: Square, b: Square) -> bool:
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def add_implied(formula: Formula, n: int, k: int) -> None:
    squares = [(row, column) for row in range(n) for column in range(n)]
    for square in squares:
        if GOAL in ("dominate", "independent", "total"):
            # Some queen shares a line with this square.
            formula.clause([formula.queen(s) for s in squares if share_a_line(s, square)])
        if GOAL == "armies":
            # The square does not hold both colours.
            formula.clause([-formula.queen(square, 0), -formula.queen(square, 1)])


def main() -> None:
    n, k = int(sys.argv[1]), int(sys.argv[2])
    formula = Formula(n, k)
    add_implied(formula, n, k)
    print("p knf", formula.variables, len(formula.constraints))
    print(*formula.constraints, sep="\n")


if __name__ == "__main__":
    main()
