# This search goes level by level, and each level is a set with no order of its own.
def search(problem):
    level = {problem.start}
    paths = {problem.start: [problem.start]}
    while level:
        goals = [n for n in level if problem.is_goal(n)]
        if goals:
            return paths[min(goals)]
        found = {m: paths[n] + [m]
                 for n in level
                 for m, _ in problem.neighbours(n)
                 if m not in paths}
        paths.update(found)
        level = set(found)
    return None
