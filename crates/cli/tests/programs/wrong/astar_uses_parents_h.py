# This search adds the estimate of the parent instead of the estimate of the child.
# fault: other
import heapq

def search(problem):
    heap, closed = [(0, 0, [problem.start])], set()
    while heap:
        f, g, path = heapq.heappop(heap)
        current = path[-1]
        if problem.is_goal(current):
            return path
        if current in closed:
            continue
        closed.add(current)
        for child, c in problem.neighbours(current):
            heapq.heappush(heap, (g + c + problem.h(current), g + c, path + [child]))
