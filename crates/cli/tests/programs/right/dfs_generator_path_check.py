# This search is a recursive generator that checks for cycles only on the current path.
def all_paths(problem, path):
    if problem.is_goal(path[-1]):
        yield path
        return
    for step, _ in problem.neighbours(path[-1]):
        if step not in path:
            yield from all_paths(problem, path + [step])


def search(problem):
    return next(all_paths(problem, [problem.start]), None)
