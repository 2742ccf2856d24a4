from __future__ import annotations

import typing
from collections.abc import Iterator
from typing import TYPE_CHECKING, Dict, Generic, List, Optional, TypeVar, cast, final

if TYPE_CHECKING:
    from socket import socket

T = TypeVar("T")
Row = List[int]
Grid = list[Row]
Maybe = int | None
type Pair = tuple[int, int]

count: int
scores: Dict[str, "Row"] = {"ann": [1]}


@final
class Stack(Generic[T]):
    items: List[T]
    limit: typing.ClassVar[int] = 3

    def __init__(self) -> None:
        self.items: List[T] = []
        self.unset: int


class Shape:
    sides: int


def walk[V](grid: Grid, start: Optional[int] = None, /, *rest: Pair, end: Maybe = None) -> Iterator[int]:
    row: Row
    for row in grid:
        yield from row


print(scores, Stack.limit, Stack().items, hasattr(Shape, "sides"), list(walk([[1], [2]])), cast(int, "same"))
