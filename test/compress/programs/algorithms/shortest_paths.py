import heapq
from collections import defaultdict, deque
from math import *


class Graph(object):
    """A weighted, undirected graph."""

    def __init__(self, *edges):
        self.neighbours = defaultdict(dict)
        for a, b, weight in edges:
            self.neighbours[a][b] = self.neighbours[b][a] = weight

    @property
    def nodes(self):
        return sorted(self.neighbours)

    def dijkstra(self, start):
        distance = {node: inf for node in self.nodes}
        distance[start] = 0
        previous, queue = {}, [(0, start)]
        while queue:
            cost, node = heapq.heappop(queue)
            if cost > distance[node]:
                continue  # a stale entry
            for other, weight in self.neighbours[node].items():
                if cost + weight < distance[other]:
                    distance[other], previous[other] = cost + weight, node
                    heapq.heappush(queue, (distance[other], other))
        return distance, previous

    def breadth_first(self, start):
        seen, queue = {start}, deque([start])
        while queue:
            node = queue.popleft()
            yield node
            fresh = [n for n in sorted(self.neighbours[node])
                     if n not in seen]
            seen.update(fresh)
            queue += fresh


def path_to(node, previous):
    path = [node]
    while path[-1] in previous:
        path.append(previous[path[-1]])
    return path[::-1]


graph = Graph(
    ("A", "B", 7), ("A", "C", 9), ("A", "F", 14),
    ("B", "C", 10), ("B", "D", 15), ("C", "D", 11),
    ("C", "F", 2), ("D", "E", 6), ("E", "F", 9),
)
distance, previous = graph.dijkstra("A")
for node, cost in sorted(distance.items(), key=lambda item: (-item[1], item[0])):
    print("%s %3d %5.2f" % (node, cost, sqrt(cost)), " -> ".join(path_to(node, previous)))
print(*graph.breadth_first("E"), sep=", ")
