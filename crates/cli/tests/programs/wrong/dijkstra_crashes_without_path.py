# This search takes the minimum of an empty frontier when there is no path.
# fault: other
def search(problem):
    frontier = {problem.start: (0, [problem.start])}
    closed = set()
    while True:
        node = min(frontier, key=frontier.get)
        cost, path = frontier.pop(node)
        if problem.is_goal(node):
            return path
        closed.add(node)
        for n, c in problem.neighbours(node):
            if n not in closed and (n not in frontier or cost + c < frontier[n][0]):
                frontier[n] = (cost + c, path + [n])
