#!/usr/bin/env python3
"""The fewest knights that hold or attack every square, as an OPB file."""
import argparse

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("size", type=int, choices=range(1, 201), metavar="SIZE")
size: int = parser.parse_args().size

squares = [(row, column) for row in range(size) for column in range(size)]
variable = {square: f"x{i}" for i, square in enumerate(squares, 1)}
moves = [(down, across) for down in range(-2, 3) for across in range(-2, 3)
         if abs(down * across) == 2]


def total(some: list[tuple[int, int]]) -> str:
    """The number of knights on those of the squares that exist."""
    return " ".join(f"+1 {variable[s]}" for s in some if s in variable)


print(f"* #variable= {len(squares)} #constraint= {len(squares)}")
print(f"* board {size} {size}")
print(f"min: {total(squares)} ;")
for row, column in squares:
    attackers = [(row + down, column + across) for down, across in moves]
    print(f"{total([(row, column), *attackers])} >= 1 ;")
