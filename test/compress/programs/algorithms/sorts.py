"""
Pure Python implementations of some sorting algorithms.
"""

from typing import Any, Protocol, TypeVar, overload

__all__ = ["bubble_sort", "merge_sort", "quick_sort", "radix_sort"]
RADIX = 10


class Comparable(Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


T = TypeVar("T", bound=Comparable)


def bubble_sort(collection: list[T]) -> list[T]:
    for i in reversed(range(len(collection))):
        swapped = False
        for j in range(i):
            if collection[j] > collection[j + 1]:
                swapped = True
                collection[j], collection[j + 1] = collection[j + 1], collection[j]
        if not swapped:
            break  # Stop iteration if the collection is sorted.
    return collection


def merge_sort[C: Comparable](collection: list[C]) -> list[C]:
    def merge(left: list, right: list) -> list:
        def _merge():
            while left and right:
                yield (left if left[0] <= right[0] else right).pop(0)
            yield from left
            yield from right

        return list(_merge())

    if len(collection) <= 1:
        return collection
    mid = len(collection) // 2
    return merge(merge_sort(collection[:mid]), merge_sort(collection[mid:]))


@overload
def quick_sort(data: list[int]) -> list[int]: ...
@overload
def quick_sort(data: list[str]) -> list[str]: ...
def quick_sort(data):
    if len(data) < 2:
        return data
    pivot, *rest = data
    return [
        *quick_sort([e for e in rest if e <= pivot]),
        pivot,
        *quick_sort([e for e in rest if e > pivot]),
    ]


def radix_sort(list: list[int]) -> list[int]:
    if any(not isinstance(x, int | float) or x < 0 for x in list):
        msg = f"Expected numbers from zero up, found {min(list)}"
        raise ValueError(msg)
    placement = 1
    while placement <= max(list):
        buckets: list[list] = [[] for _ in range(RADIX)]
        for i in list:
            buckets[int((i / placement) % RADIX)].append(i)
        list = [i for bucket in buckets for i in bucket]
        placement *= RADIX
    return list


if __name__ == "__main__":
    while user_input := input("Enter numbers separated by a comma:\n").strip():
        unsorted = [int(item) for item in user_input.split(",")]
        for sort in (bubble_sort, merge_sort, quick_sort, radix_sort):
            try:
                print(f"{sort.__name__:>12}:", *sort(unsorted[:]), sep=" ")
            except ValueError as error:
                print(repr(error))
