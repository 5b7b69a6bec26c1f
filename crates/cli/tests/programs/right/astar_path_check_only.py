# This search is a tree search that only refuses nodes already on the same path.
import heapq

def search(problem):
    q = [(problem.h(problem.start), 0, [problem.start])]
    while q:
        est, minus_g, path = heapq.heappop(q)
        if problem.is_goal(path[-1]):
            return path
        for n, c in problem.neighbours(path[-1]):
            if n not in path:
                g = c - minus_g
                heapq.heappush(q, (g + problem.h(n), -g, path + [n]))
    return None
