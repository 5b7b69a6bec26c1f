# This search keeps its visited set in a default argument, so a second search inherits it.
# fault: other
def explore(problem, node, visited=set()):
    visited.add(node)
    if problem.is_goal(node):
        return [node]
    for n, _ in problem.neighbours(node):
        if n not in visited:
            rest = explore(problem, n)
            if rest:
                return [node] + rest
    return None

def search(problem):
    return explore(problem, problem.start)
