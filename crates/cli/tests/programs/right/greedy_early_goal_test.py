# This search stops when it generates a goal, whose estimate of zero would put it next anyway.
def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    routes = {problem.start: [problem.start]}
    fringe = {problem.start}
    while fringe:
        best = min(fringe, key=problem.h)
        fringe.remove(best)
        for n, _ in problem.neighbours(best):
            if problem.is_goal(n):
                return routes[best] + [n]
            if n not in routes:
                routes[n] = routes[best] + [n]
                fringe.add(n)
