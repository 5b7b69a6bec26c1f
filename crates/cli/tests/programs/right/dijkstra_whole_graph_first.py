# This search settles every reachable node and only then picks the nearest goal.
import heapq

def shortest_paths(problem):
    table = {}
    heap = [(0, problem.start, [problem.start])]
    while heap:
        d, u, path = heapq.heappop(heap)
        if u not in table:
            table[u] = (d, path)
            for v, w in problem.neighbours(u):
                if v not in table:
                    heapq.heappush(heap, (d + w, v, path + [v]))
    return table

def search(problem):
    table = shortest_paths(problem)
    goals = [table[n] for n in table if problem.is_goal(n)]
    return min(goals)[1] if goals else None
