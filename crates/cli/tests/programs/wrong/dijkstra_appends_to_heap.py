# This search appends to its heap instead of pushing, so the list is not a heap.
# fault: other
import heapq

def search(problem):
    heap = [(0, problem.start, [problem.start])]
    done = set()
    while heap:
        d, u, path = heapq.heappop(heap)
        if problem.is_goal(u):
            return path
        if u in done:
            continue
        done.add(u)
        for v, w in problem.neighbours(u):
            if v not in done:
                heap.append((d + w, v, path + [v]))
    return None
