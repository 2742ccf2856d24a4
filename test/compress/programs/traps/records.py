import dataclasses
from dataclasses import dataclass, field
from typing import List, NamedTuple, Optional


class Point(NamedTuple):
    x: int
    y: int = -1


class Size(NamedTuple):
    """How large."""

    width: int
    height: int

    def area(self) -> int:
        return self.width * self.height


@dataclass
class Node:
    name: str  # never empty
    next: Optional["Node"] = None
    tags: List[str] = field(default_factory=list)
    kind = "node"

    def __post_init__(self):
        self.tags.append(self.name.upper())


@dataclasses.dataclass(order=True)
class Score:
    points: int
    player: str = "nobody"


print(Point(1), Point(y=2, x=3)._replace(x=4), Size(2, 3), Size(2, 3).area(), Size(1, 2) == (1, 2))
a, b = Node("a"), Node("b", tags=["t"])
print(a, b, a == Node("a"), a != b, a == "a", Node.next, Node.kind, hasattr(Node, "tags"))
a.next, b.next = b, a
print(a, a == a)
print(sorted([Score(3), Score(1, "z"), Score(1, "b")]), Score(1) >= Score(1))
for attempt in (lambda: Node(), lambda: {Score(1)}, lambda: Score(1) < 2, lambda: setattr(Size(1, 1), "depth", 1)):
    try:
        attempt()
    except (TypeError, AttributeError) as error:
        print(error)
