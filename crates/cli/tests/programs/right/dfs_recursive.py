# This search recurses with one visited set and builds the path as it returns.
def search(problem, node=None, visited=None):
    if visited is None:
        node, visited = problem.start, set()
    visited.add(node)
    if problem.is_goal(node):
        return [node]
    for child, cost in problem.neighbours(node):
        if child not in visited:
            result = search(problem, child, visited)
            if result:
                return [node] + result
    return None
