# This search tests for the goal as it generates a node, which is harmless here.
import queue

def search(problem):
    s = problem.start
    if problem.is_goal(s): return [s]
    q = queue.Queue()
    q.put(s)
    route = {s: [s]}
    while not q.empty():
        u = q.get()
        for v, w in problem.neighbours(u):
            if v in route: continue
            route[v] = route[u] + [v]
            if problem.is_goal(v): return route[v]
            q.put(v)
    return None
