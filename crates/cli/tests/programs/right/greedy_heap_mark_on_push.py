# This search orders a heap by the estimate alone and marks nodes on push.
import heapq

def search(problem):
    heap = [(problem.h(problem.start), problem.start)]
    came_from = {problem.start: None}
    while heap:
        _, current = heapq.heappop(heap)
        if problem.is_goal(current):
            break
        for nxt, _ in problem.neighbours(current):
            if nxt not in came_from:
                came_from[nxt] = current
                heapq.heappush(heap, (problem.h(nxt), nxt))
    else:
        return None
    path = []
    while current is not None:
        path.insert(0, current)
        current = came_from[current]
    return path
