# This search takes from the bottom of its stack, so it goes breadth first.
# fault: wrong-end
def search(problem):
    stack = [(problem.start, [problem.start])]
    visited = set()
    while stack:
        node, path = stack.pop(0)
        if node in visited:
            continue
        visited.add(node)
        if problem.is_goal(node):
            return path
        for n, _ in problem.neighbours(node):
            stack.append((n, path + [n]))
    return None
