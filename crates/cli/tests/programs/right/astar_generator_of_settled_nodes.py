# This search filters a generator that yields paths in the order it settles them.
def settle(problem):
    frontier = {problem.start: (0, (problem.start,))}
    lowest = {problem.start: 0}
    while frontier:
        node = sorted(frontier, key=lambda n: (frontier[n][0] + problem.h(n), str(n)[::-1]))[0]
        g, path = frontier.pop(node)
        yield path
        for n, c in problem.neighbours(node):
            if lowest.setdefault(n, float("inf")) > g + c:
                lowest[n] = g + c
                frontier[n] = (g + c, path + (n,))

def search(problem):
    try:
        return list(next(p for p in settle(problem) if problem.is_goal(p[-1])))
    except StopIteration:
        return None
