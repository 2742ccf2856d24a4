from __future__ import annotations

from typing import TYPE_CHECKING, NewType, Union

if TYPE_CHECKING:
    from collections.abc import Sequence

Number = Union[int, float]
Size = NewType("Size", int)


class ShapeError(ValueError):
    """The sizes do not fit."""


class Matrix:
    __slots__ = ("rows",)

    def __init__(self, rows: Sequence[Sequence[Number]]):
        if len({len(row) for row in rows}) != 1:
            raise ShapeError(
                "Matrices must be formed from rows "
                f"of one length, not {[len(row) for row in rows]}"
            )
        self.rows = [list(row) for row in rows]

    @classmethod
    def identity(cls, n: Size) -> Matrix:
        return cls([[int(i == j) for j in range(n)] for i in range(n)])

    def __getitem__(self, loc):
        r, c = loc
        if isinstance(r, slice):
            return Matrix([row[c] for row in self.rows[r]])
        return self.rows[r][c]

    def __mul__(self, other: Matrix | Number) -> Matrix:
        if isinstance(other, (int, float)):
            return Matrix([[x * other for x in row] for row in self.rows])
        elif not isinstance(other, Matrix):
            return NotImplemented
        return Matrix([[sum(a * b for a, b in zip(r, c)) for c in zip(*other.rows)] for r in self.rows])

    __rmul__ = __mul__

    def __neg__(self) -> Matrix:
        return -1 * self

    def __pow__(self, n: int) -> Matrix:
        return self.identity(Size(len(self.rows))) if n == 0 else self * self ** (n - 1)

    def determinant(self) -> Number:
        if len(self.rows) == 1:
            return self[0, 0]
        minors = (Matrix([r[:j] + r[j + 1 :] for r in self.rows[1:]]) for j in range(len(self.rows)))
        return sum((-1) ** j * self[0, j] * m.determinant() for j, m in enumerate(minors))

    def __str__(self) -> str:
        width = max(len(str(x)) for row in self.rows for x in row)
        return "\n".join("[" + ", ".join(f"%{width}s" % (x,) for x in row) + "]" for row in self.rows)


m = Matrix([[2, 0, 1], [1, 3, -2], [0, 1.5, 4]])
print(m**3, -m[1:, :2], m.determinant(), sep="\n\n")
for attempt in (lambda: Matrix([[1], [2, 3]]), lambda: m * None):
    try:
        attempt()
    except Exception as e:
        print(f"{e.__class__.__name__}: {e}")
