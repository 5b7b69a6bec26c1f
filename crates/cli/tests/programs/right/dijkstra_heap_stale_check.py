# This search uses a heap with lazy deletion and skips stale entries.
import heapq
import math
from collections import defaultdict


def search(problem):
    dist = defaultdict(lambda: math.inf, {problem.start: 0})
    prev = {}
    pq = [(0, problem.start)]
    while pq:
        d, u = heapq.heappop(pq)
        if d > dist[u]:
            continue
        if problem.is_goal(u):
            path = [u]
            while path[-1] in prev:
                path.append(prev[path[-1]])
            return list(reversed(path))
        for v, w in problem.neighbours(u):
            if d + w < dist[v]:
                dist[v], prev[v] = d + w, u
                heapq.heappush(pq, (d + w, v))
    return None
