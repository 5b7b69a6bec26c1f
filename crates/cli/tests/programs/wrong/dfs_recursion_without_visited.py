# This search recurses with no record of where it has been, so a cycle overflows the stack.
# fault: no-memory
def go(problem, node):
    if problem.is_goal(node):
        return [node]
    for n, _ in problem.neighbours(node):
        rest = go(problem, n)
        if rest is not None:
            return [node] + rest
    return None

def search(problem):
    return go(problem, problem.start)
