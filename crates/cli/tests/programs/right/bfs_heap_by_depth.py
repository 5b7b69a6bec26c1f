# This search uses a heap ordered by depth, so node names break the ties in a level.
from heapq import *

def search(problem):
    heap = [(0, problem.start, [])]
    done = set()
    while heap:
        depth, node, before = heappop(heap)
        if node in done:
            continue
        done.add(node)
        if problem.is_goal(node):
            return [*before, node]
        for nb, _ in problem.neighbours(node):
            heappush(heap, (depth + 1, nb, [*before, node]))
