# This search returns the nodes before the goal and leaves the goal out.
# fault: broken-path
import heapq

def search(problem):
    heap, closed = [(0, problem.start, [])], set()
    while heap:
        _, node, before = heapq.heappop(heap)
        if problem.is_goal(node):
            return before
        if node not in closed:
            closed.add(node)
            for n, _ in problem.neighbours(node):
                heapq.heappush(heap, (problem.h(n), n, before + [node]))
    return None
