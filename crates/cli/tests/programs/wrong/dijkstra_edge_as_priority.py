# This search orders its heap by the last edge instead of the whole distance.
# fault: last-edge-only
from heapq import heappush, heappop

def search(problem):
    pq = [(0, problem.start, [])]
    seen = set()
    while pq:
        cost, u, path = heappop(pq)
        if u in seen: continue
        seen.add(u)
        path = path + [u]
        if problem.is_goal(u): return path
        for v, w in problem.neighbours(u):
            heappush(pq, (w, v, path))
