# This search calls reversed on its path and throws the result away.
# fault: reversed-path
import heapq

def search(problem):
    prev, heap = {}, [(0, problem.start, problem.start)]
    while heap:
        d, u, p = heapq.heappop(heap)
        if u in prev:
            continue
        prev[u] = p
        if problem.is_goal(u):
            path = [u]
            while u != problem.start:
                u = prev[u]
                path.append(u)
            reversed(path)
            return path
        for v, w in problem.neighbours(u):
            heapq.heappush(heap, (d + w, v, u))
