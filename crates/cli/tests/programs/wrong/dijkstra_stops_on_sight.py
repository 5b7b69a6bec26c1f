# This search returns as soon as it sees a goal among the neighbours.
# fault: early-goal-test
import heapq

def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    heap, done = [(0, [problem.start])], set()
    while heap:
        d, path = heapq.heappop(heap)
        if path[-1] in done:
            continue
        done.add(path[-1])
        for n, w in problem.neighbours(path[-1]):
            if problem.is_goal(n):
                return path + [n]
            heapq.heappush(heap, (d + w, path + [n]))
    return None
