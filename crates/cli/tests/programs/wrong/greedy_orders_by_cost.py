# This search orders its heap by the cost so far and never asks for an estimate.
# fault: no-h
import heapq

def search(problem):
    heap, seen = [(0, [problem.start])], set()
    while heap:
        score, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in seen:
            seen.add(path[-1])
            for n, c in problem.neighbours(path[-1]):
                heapq.heappush(heap, (score + c, path + [n]))
