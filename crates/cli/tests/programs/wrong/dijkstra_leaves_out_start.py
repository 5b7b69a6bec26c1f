# This search stops tracing one node too soon, so the start is missing from its path.
# fault: broken-path
def search(problem):
    dist, prev, todo = {problem.start: 0}, {}, [problem.start]
    while todo:
        todo.sort(key=dist.get)
        u = todo.pop(0)
        if problem.is_goal(u):
            path = []
            while u in prev:
                path.insert(0, u)
                u = prev[u]
            return path
        for v, w in problem.neighbours(u):
            if v not in dist:
                todo.append(v)
            if v not in dist or dist[u] + w < dist[v]:
                dist[v], prev[v] = dist[u] + w, u
    return None
