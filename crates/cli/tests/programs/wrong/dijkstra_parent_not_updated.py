# This search lowers a node's distance but keeps the first parent it was given.
# fault: other
import heapq

def search(problem):
    dist, parent = {problem.start: 0}, {problem.start: None}
    pq = [(0, problem.start)]
    while pq:
        d, u = heapq.heappop(pq)
        if d > dist[u]:
            continue
        if problem.is_goal(u):
            path = []
            while u is not None:
                path.append(u)
                u = parent[u]
            return path[::-1]
        for v, w in problem.neighbours(u):
            if v not in dist or d + w < dist[v]:
                dist[v] = d + w
                parent.setdefault(v, u)
                heapq.heappush(pq, (d + w, v))
