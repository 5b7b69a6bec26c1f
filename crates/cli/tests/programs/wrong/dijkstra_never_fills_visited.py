# This search checks a visited set that it never adds to.
# fault: no-memory
import heapq

def search(problem):
    visited = set()
    frontier = [(0, problem.start, [problem.start])]
    while frontier:
        g, node, path = heapq.heappop(frontier)
        if problem.is_goal(node):
            return path
        for n, c in problem.neighbours(node):
            if n not in visited:
                heapq.heappush(frontier, (g + c, n, path + [n]))
    return None
