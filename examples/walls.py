#!/usr/bin/env python3
"""The most queens of which no two see each other, on a board whose walls
block their view, as an OPB file."""
import argparse

Square = tuple[int, int]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("rows", nargs="+", metavar="ROW",
                    help="a dot for each free square and x for each wall, "
                    "as in: .... .x.. ....")
rows: list[str] = [row.lower() for row in parser.parse_args().rows]
width = len(rows[0])
for number, text in enumerate(rows, 1):
    if not text or text.strip(".x#") or len(text) != width:
        parser.error(f"row {number} must be {width or 'some'} dots and x's")

squares = [(r, c) for r in range(len(rows)) for c in range(width)]
free = {(r, c) for r, c in squares if rows[r][c] == "."}


def total(some: list[Square], weight: int) -> str:
    """The number of queens on some squares, times a weight."""
    return " ".join(f"{weight:+} x{r * width + c + 1}" for r, c in some)


def stretch(r: int, c: int, down: int, across: int) -> list[Square]:
    """The free squares from this one up to the next wall or edge."""
    found = []
    while (r, c) in free:
        found.append((r, c))
        r, c = r + down, c + across
    return found


constraints = [f"{total([wall], -1)} >= 0"
               for wall in squares if wall not in free]
for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
    for r, c in sorted(free):
        if (r - down, c - across) not in free:
            line = stretch(r, c, down, across)
            constraints.append(f"{total(line, -1)} >= -1")

print(f"* #variable= {len(squares)} #constraint= {len(constraints)}")
print(f"* board {len(rows)} {width}")
print(f"max: {total(squares, 1)} ;")
for constraint in constraints:
    print(constraint, ";")
