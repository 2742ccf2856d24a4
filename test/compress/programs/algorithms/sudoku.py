from __future__ import annotations

Matrix = list[list[int]]

# 0 marks a cell that is still empty
PUZZLE = (
    "530070000600195000098000060"
    "800060003400803001700020006"
    "060000280000419005000080079"
)


def is_safe(grid: Matrix, row: int, column: int, n: int) -> bool:
    for i in range(9):
        if n in {grid[row][i], grid[i][column]}:
            return False
    return all(
        grid[(row - row % 3) + i][(column - column % 3) + j] != n
        for i in range(3)
        for j in range(3)
    )


def find_empty_location(grid: Matrix) -> tuple[int, int] | None:
    for i in range(9):
        for j in range(9):
            if grid[i][j] == 0:
                return i, j
    return None


def sudoku(grid: Matrix) -> Matrix | None:
    if location := find_empty_location(grid):
        row, column = location
    else:
        # Nothing is empty, so it is solved.
        return grid

    for digit in range(1, 10):
        if is_safe(grid, row, column, digit):
            grid[row][column] = digit
            if sudoku(grid) is not None:
                return grid
            grid[row][column] = 0
    return None


def queens(n: int, placed: tuple[int, ...] = ()):
    if len(placed) == n:
        yield placed
    for col in range(n):
        if not any(c == col or abs(c - col) == len(placed) - r for r, c in enumerate(placed)):
            yield from queens(n, placed + (col,))


grid: Matrix = [list(map(int, row)) for row in zip(*[iter(PUZZLE)] * 9)]
grid[0][2:4], grid[1][1:3] = (4, 6), (7, 2)
for row in sudoku(grid) or []:
    print(("{} {} {} | " * 3).format(*row)[:-3])
print(*queens(6), sep="\n")
