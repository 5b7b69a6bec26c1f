# This search returns a goal when it is about to push it instead of when it pops it.
# fault: early-goal-test
import heapq

def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    g = {problem.start: 0}
    heap = [(0, 0, [problem.start])]
    while heap:
        _, cost, path = heapq.heappop(heap)
        if cost > g[path[-1]]:
            continue
        for n, c in problem.neighbours(path[-1]):
            if n not in g or cost + c < g[n]:
                g[n] = cost + c
                if problem.is_goal(n):
                    return path + [n]
                heapq.heappush(heap, (g[n] + problem.h(n), g[n], path + [n]))
