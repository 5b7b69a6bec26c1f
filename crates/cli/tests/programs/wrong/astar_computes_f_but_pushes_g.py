# This search works out the total with the estimate and then pushes the plain cost.
# fault: no-h
import heapq

def search(problem):
    heap, closed = [(0, 0, [problem.start])], set()
    while heap:
        _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] in closed:
            continue
        closed.add(path[-1])
        for n, c in problem.neighbours(path[-1]):
            new_g = g + c
            new_f = new_g + problem.h(n)
            heapq.heappush(heap, (new_g, new_g, path + [n]))
