"""A doubly linked list, and a cache of the most recently used keys built on it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")


class Node(Generic[T]):
    def __init__(self, data: T | None = None):
        self.data = data
        self.prev: Node[T] = self
        self.next: Node[T] = self

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.data!r})"


class LinkedList(Generic[T]):
    """
    >>> len(LinkedList())
    0
    """

    def __init__(self) -> None:
        self.__head = Node[T]()

    def __iter__(self) -> Iterator[Node[T]]:
        node = self.__head
        while (node := node.next) is not self.__head:
            yield node

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __str__(self) -> str:
        return " <-> ".join([str(item.data) for item in self])

    def append(self, node: Node[T]) -> None:
        node.prev, node.next = self.__head.prev, self.__head
        node.prev.next = node.next.prev = node

    @staticmethod
    def remove(node: Node[T]) -> Node[T]:
        node.prev.next, node.next.prev = node.next, node.prev
        return node


class Cache(LinkedList[tuple[T, U]]):
    def __init__(self, capacity: int):
        super().__init__()
        self.capacity, self.index = capacity, {}
        self.hits = self.misses = 0

    def __call__(self, func: Callable[[T], U]) -> Callable[..., U]:
        def wrapper(key: T) -> U:
            if key in self.index:
                self.hits += 1
                node = self.remove(self.index[key])
            else:
                self.misses += 1
                node = self.index[key] = Node((key, func(key)))
            self.append(node)
            if len(self) > self.capacity:
                del self.index[self.remove(next(iter(self))).data[0]]
            return node.data[1]

        setattr(wrapper, "cache", self)  # noqa: B010
        return wrapper


@Cache[int, int](3)
def fib(num: int) -> int:
    return 1 if num in (1, 2) else fib(num - 1) + fib(num - 2)


if __name__ == "__main__":
    print(__doc__, LinkedList.__doc__)
    print(f"{fib(90) = }")
    print(fib.cache, fib.cache.hits, fib.cache.misses, list(fib.cache)[:1])
