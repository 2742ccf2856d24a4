from __future__ import annotations

import heapq
from collections import Counter, deque
from dataclasses import dataclass, field


@dataclass(order=True)
class Tree:
    weight: int
    letters: str
    left: Tree | None = field(default=None, compare=False, repr=False)
    right: Tree | None = field(default=None, compare=False, repr=False)

    def __add__(self, other: Tree) -> Tree:
        return Tree(self.weight + other.weight, self.letters + other.letters, self, other)


def build(text: str) -> Tree:
    heap = [Tree(count, letter) for letter, count in Counter(text).items()]
    heapq.heapify(heap)
    while len(heap) > 1:
        heapq.heappush(heap, heapq.heappop(heap) + heapq.heappop(heap))
    return heap[0]


def codes(root: Tree) -> dict[str, str]:
    table = {}
    queue = deque[tuple[Tree, str]]([(root, "")])
    while queue:
        node, bits = queue.popleft()
        if node.left is None:
            table[node.letters] = bits
        else:
            queue += [(node.left, bits + "0"), (node.right, bits + "1")]
    return table


def decode(root: Tree, bits: str) -> str:
    node, out = root, []
    for bit in bits:
        node = (node.left, node.right)[int(bit)]
        if not node.left:
            out.append(node.letters)
            node = root
    return "".join(out)


text = "she sells sea shells by the sea shore"
root = build(text)
table = codes(root)
bits = text.translate(str.maketrans(table))
assert decode(root, bits) == text, "the round trip failed"
print(root, *(f"{k!r}: {v}" for k, v in sorted(table.items())), sep="\n")
print(bytes(int(bits[i : i + 8].ljust(8, "0"), 2) for i in range(0, len(bits), 8)).hex(" "))
print(f"{len(bits) / (8 * len(text.encode('utf-8'))):.1%} of the size, {int(bits[:12], base=2):#06x}")
