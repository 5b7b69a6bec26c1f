# This search uses a heap and a closed set, and never reopens a node.
import heapq


def search(problem):
    """Return a cheapest path when the estimate is consistent."""
    frontier = [(problem.h(problem.start), 0, problem.start, [problem.start])]
    closed = set()
    while frontier:
        f, g, node, path = heapq.heappop(frontier)
        if problem.is_goal(node):
            return path
        if node in closed:
            continue
        closed.add(node)
        for child, cost in problem.neighbours(node):
            if child not in closed:
                g2 = g + cost
                heapq.heappush(frontier, (g2 + problem.h(child), g2, child, path + [child]))
    return None
