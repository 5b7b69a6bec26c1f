# This search makes a new visited set every round, so it can swing between two nodes for ever.
# fault: no-memory
import heapq

def search(problem):
    heap = [(problem.h(problem.start), [problem.start])]
    while heap:
        visited = set()
        _, path = heapq.heappop(heap)
        visited.add(path[-1])
        if problem.is_goal(path[-1]):
            return path
        for n, _ in problem.neighbours(path[-1]):
            if n not in visited:
                heapq.heappush(heap, (problem.h(n), path + [n]))
