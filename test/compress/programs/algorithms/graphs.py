"""Spanning trees, topological order and strongly connected components."""
from collections import OrderedDict, defaultdict, deque
from operator import itemgetter
from typing import Dict, Hashable, List, Set, Tuple

Edge = Tuple[str, str, int]
Graph = Dict[Hashable, List[Hashable]]


class DisjointSet[T]:
    def __init__(self) -> None:
        self.parent: dict[T, T] = {}

    def find(self, x: T) -> T:
        while self.parent.setdefault(x, x) != x:
            self.parent[x] = x = self.parent[self.parent[x]]
        return x

    def union(self, a: T, b: T) -> bool:
        a, b = map(self.find, (a, b))
        self.parent[a] = b
        return a != b


def kruskal(edges: List[Edge]) -> List[Edge]:
    forest = DisjointSet[str]()
    return [e for e in sorted(edges, key=itemgetter(2, 0)) if forest.union(*e[:2])]


def topological(graph: Graph) -> list:
    indegree = OrderedDict.fromkeys(graph, 0)
    for targets in graph.values():
        for v in targets:
            indegree[v] += 1
    queue, order = deque(v for v, d in indegree.items() if not d), []
    while queue:
        order.append(u := queue.popleft())
        for v in graph[u]:
            indegree[v] -= 1
            if indegree[v] == 0: queue.append(v)
    if len(order) != len(graph):
        raise RuntimeError("cycle", indegree)
    return order


def components(graph: Graph) -> List[Set[int]]:
    reach = defaultdict(set, {u: {u, *vs} for u, vs in graph.items()})
    for k in graph:
        for u in graph:
            if k in reach[u]:
                reach[u] |= reach[k]
    return [set(c) for c in {frozenset(v for v in reach[u] if u in reach[v]) for u in graph}]


print(kruskal([("a", "b", 4), ("a", "c", 1), ("b", "c", 2), ("c", "d", 7), ("b", "d", 5)]))
print(topological({5: [2, 0], 4: [0, 1], 2: [3], 3: [1], 0: [], 1: []}))
cyclic = {0: [1], 1: [2], 2: [0, 3], 3: [4], 4: [3], 9: [0]}
print(components(cyclic))
try:
    topological(cyclic)
except RuntimeError as exc:
    print(exc)
