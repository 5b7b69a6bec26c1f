# This search adds one for every edge instead of the edge's cost.
# fault: other
import heapq

def search(problem):
    heap, closed = [(0, 0, [problem.start])], set()
    while heap:
        _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for n, _ in problem.neighbours(path[-1]):
                heapq.heappush(heap, (g + 1 + problem.h(n), g + 1, path + [n]))
