# This search keeps no frontier, so it gives up at the first dead end.
# fault: other
def search(problem):
    path = [problem.start]
    while not problem.is_goal(path[-1]):
        options = [n for n, _ in problem.neighbours(path[-1]) if n not in path]
        if not options:
            return None
        path.append(min(options, key=problem.h))
    return path
