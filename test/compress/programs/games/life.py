"""Conway's Game of Life, and a sine wave to finish."""
from collections import Counter
from math import pi, sin
from typing import Iterator, TypeAlias

Cell: TypeAlias = tuple[int, int]
type World = frozenset[Cell]

TOP, BOTTOM, FULL = chr(9600), chr(9604), chr(9608)
PATTERN = """\
.*.......
..*...***
***......
"""


def neighbours(cell: Cell) -> Iterator[Cell]:
    (x, y) = cell
    yield from (
        (x + dx, y + dy)
        for dx in (-1, 0, +1)
        for dy in (-1, 0, +1)
        if dx or dy
    )


def generations(world: World) -> Iterator[World]:
    while world:
        yield world
        counts = Counter(n for cell in world for n in neighbours(cell))
        world = frozenset(c for c, n in counts.items() if n == 3 or n == 2 and c in world)


def draw(world: World) -> None:
    xs, ys = zip(*world)
    for y in range(min(ys), max(ys) + 1, 2):
        for x in range(min(xs), max(xs) + 1):
            print([" ", TOP, BOTTOM, FULL][((x, y) in world) | ((x, y + 1) in world) << 1], end="")
        print("|")


start = {(x, y) for y, row in enumerate(PATTERN.splitlines()) for x, c in enumerate(row) if c == "*"}
for number, world in enumerate(generations(frozenset(start)), 1):
    if not number % 3:
        print(f" GENERATION {number}\tPOPULATION {len(world)} ".center(40, "-").expandtabs())
        draw(world)
    if number >= 12:
        break

for step in range(8):
    print(" " * int(10 + 9.5 * sin(step * pi / 4)) + ("CREATIVE", "COMPUTING")[step % 2])
