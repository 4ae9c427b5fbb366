#!/usr/bin/env python3
"""An at-most-k encoding. `./mine_k.py n k` prints it as DIMACS, for the inputs 1 to n.

This one walks along the inputs, and counts the true ones in unary. It names the outputs of that
count, and queensat forbids the one that it needs, so one solver can serve all the bounds of an
optimum. An encoding without such outputs states the bound itself, and returns [].

Change `at_most_k` to try your own idea, and then run

    queensat encodings --audit --amk exec:./mine_k.py
    queensat count 8 --goal dominate --engine sat --amk exec:./mine_k.py
"""
import sys


class Formula:
    def __init__(self, inputs: int) -> None:
        self.variables: int = inputs
        self.clauses: list[list[int]] = []

    def new_variable(self) -> int:
        self.variables += 1
        return self.variables


def at_most_k(formula: Formula, x: list[int], k: int) -> list[int]:
    """Returns the outputs for "more than 0" up to "more than k". Always 1 <= k < len(x)."""
    before: list[int] = []  # before[i] is true if more than i of the earlier inputs are
    for literal in x:
        after = [formula.new_variable() for _ in range(min(len(before) + 1, k + 1))]
        formula.clauses.append([-literal, after[0]])
        for i, reached in enumerate(before):
            formula.clauses.append([-reached, after[i]])
            if i < k:
                formula.clauses.append([-reached, -literal, after[i + 1]])
        before = after
    return before


def main() -> None:
    # A third argument, if there is one, says that the outputs below it are not needed.
    n, k = int(sys.argv[1]), int(sys.argv[2])
    formula = Formula(n)
    outputs = at_most_k(formula, list(range(1, n + 1)), k)
    if outputs:
        print("c unary-outputs", *outputs)
    print("p cnf", formula.variables, len(formula.clauses))
    for clause in formula.clauses:
        print(*clause, 0)


if __name__ == "__main__":
    main()
