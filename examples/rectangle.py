#!/usr/bin/env python3
"""The fewest queens that dominate a rectangle, as an OPB file."""
import argparse

Square = tuple[int, int]

parser = argparse.ArgumentParser(description=__doc__)
for side in "rows", "columns":
    parser.add_argument(side, type=int, choices=range(1, 101),
                        metavar=side.upper())
parser.add_argument("--place", action="store_true",
                    help="instead, fill the shorter side with queens of "
                    "which no two attack each other")
arguments = parser.parse_args()
rows: int = arguments.rows
columns: int = arguments.columns

squares = [(row, column) for row in range(rows) for column in range(columns)]


def total(some: list[Square], weight: int = 1) -> str:
    """The number of queens on some squares, times a weight."""
    return " ".join(f"{weight:+} x{row * columns + column + 1}"
                    for row, column in some)


def lines_through(square: Square) -> set[tuple[str, int]]:
    row, column = square
    return {("row", row), ("column", column),
            ("rising", row + column), ("falling", row - column)}


lines: dict[tuple[str, int], list[Square]] = {}
for square in squares:
    for name in sorted(lines_through(square)):
        lines.setdefault(name, []).append(square)

if arguments.place:
    full = "row" if rows <= columns else "column"
    constraints = [f"{total(line)} = 1" if family == full
                   else f"{total(line, -1)} >= -1"
                   for (family, _), line in lines.items()]
else:
    attackers = [{other for name in lines_through(square)
                  for other in lines[name]} for square in squares]
    constraints = [f"{total(sorted(some))} >= 1" for some in attackers]

print(f"* #variable= {len(squares)} #constraint= {len(constraints)}")
print(f"* board {rows} {columns}")
if not arguments.place:
    print(f"min: {total(squares)} ;")
for constraint in constraints:
    print(constraint, ";")
