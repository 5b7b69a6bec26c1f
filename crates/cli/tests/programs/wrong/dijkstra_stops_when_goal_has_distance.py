# This search stops once any goal has a distance, even though that distance may still fall.
# fault: early-goal-test
def search(problem):
    dist = {problem.start: 0}
    way = {problem.start: [problem.start]}
    todo = {problem.start}
    while todo:
        for n in dist:
            if problem.is_goal(n):
                return way[n]
        u = min(sorted(todo), key=dist.get)
        todo.discard(u)
        for v, w in problem.neighbours(u):
            if dist[u] + w < dist.get(v, float("inf")):
                dist[v], way[v] = dist[u] + w, way[u] + [v]
                todo.add(v)
