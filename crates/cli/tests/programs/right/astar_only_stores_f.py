# This search stores only the total and takes the old estimate off before it adds the new one.
import heapq

def search(problem):
    h = problem.h
    pq = [(h(problem.start), [problem.start])]
    seen = set()
    while pq:
        f, p = heapq.heappop(pq)
        u = p[-1]
        if u in seen: continue
        if problem.is_goal(u): return p
        seen |= {u}
        for v, w in problem.neighbours(u):
            heapq.heappush(pq, (f - h(u) + w + h(v), p + [v]))
