# This search tests only the nodes it generates, so it misses a start that is a goal.
# fault: other
def search(problem):
    routes = {problem.start: [problem.start]}
    level = [problem.start]
    while level:
        below = []
        for a in level:
            for b, _ in problem.neighbours(a):
                if b not in routes:
                    routes[b] = routes[a] + [b]
                    if problem.is_goal(b):
                        return routes[b]
                    below.append(b)
        level = below
    return None
