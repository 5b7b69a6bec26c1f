# This search remembers a node together with its cost, so every lap of a cycle looks new.
# fault: no-memory
import heapq

def search(problem):
    heap, closed = [(0, 0, problem.start, [problem.start])], set()
    while heap:
        f, g, node, path = heapq.heappop(heap)
        if problem.is_goal(node):
            return path
        if (node, g) in closed:
            continue
        closed.add((node, g))
        for n, c in problem.neighbours(node):
            heapq.heappush(heap, (g + c + problem.h(n), g + c, n, path + [n]))
    return None
