# This search builds its path in the right order and then reverses it anyway.
# fault: reversed-path
def rebuild(came, n):
    path = [n]
    while path[0] in came:
        path.insert(0, came[path[0]])
    return path[::-1]

def search(problem):
    g, came, fringe = {problem.start: 0}, {}, [problem.start]
    while fringe:
        u = min(fringe, key=lambda n: g[n] + problem.h(n))
        fringe.remove(u)
        if problem.is_goal(u):
            return rebuild(came, u)
        for v, w in problem.neighbours(u):
            if g[u] + w < g.get(v, float("inf")):
                g[v], came[v] = g[u] + w, u
                if v not in fringe:
                    fringe.append(v)
