#!/usr/bin/env python3
"""Colourings of the queens' graph, as a KNF file: no two squares of one
colour may share a line. The first row has its colours in order, so that most
colourings that only rename them are left out. Square s has colour c, both
counted from 0, if variable s * COLOURS + c + 1 is true."""
import argparse

parser = argparse.ArgumentParser(description=__doc__)
for name in "size", "colours":
    parser.add_argument(name, type=int, choices=range(1, 101),
                        metavar=name.upper())
arguments = parser.parse_args()
size: int = arguments.size
colours: int = arguments.colours


def variable(square: int, colour: int) -> int:
    return square * colours + colour + 1


def at_least(bound: int, literals: list[int]) -> str:
    return " ".join(map(str, ["k", bound, *literals, 0]))


def at_most_one(variables: list[int]) -> list[str]:
    """All but one are false. A single variable needs no constraint."""
    bound = len(variables) - 1
    return [at_least(bound, [-v for v in variables])] if bound > 0 else []


constraints: list[str] = []
lines: dict[tuple[str, int], list[int]] = {}
for square in range(size * size):
    choices = [variable(square, colour) for colour in range(colours)]
    constraints += [at_least(1, choices), *at_most_one(choices)]
    row, column = divmod(square, size)
    for line in [("row", row), ("column", column),
                 ("rising", row + column), ("falling", row - column)]:
        lines.setdefault(line, []).append(square)
for squares in lines.values():
    for colour in range(colours):
        constraints += at_most_one([variable(s, colour) for s in squares])
for first in range(min(size, colours)):
    constraints.append(at_least(1, [variable(first, first)]))

print(f"p knf {size * size * colours} {len(constraints)}")
print(*constraints, sep="\n")
