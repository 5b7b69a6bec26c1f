# This search returns whatever its first new neighbour gives, so it never backtracks.
# fault: other
def helper(problem, path):
    if problem.is_goal(path[-1]):
        return path
    for n, c in problem.neighbours(path[-1]):
        if n not in path:
            return helper(problem, path + [n])
    return None

def search(problem):
    return helper(problem, [problem.start])
