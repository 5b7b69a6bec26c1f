# This search uses a stack of paths and marks nodes when it pops them.
def search(problem):
    stack = [(problem.start, [problem.start])]
    visited = set()
    while stack:
        (vertex, path) = stack.pop()
        if vertex not in visited:
            if problem.is_goal(vertex):
                return path
            visited.add(vertex)
            for neighbor, _ in problem.neighbors(vertex):
                stack.append((neighbor, path + [neighbor]))
    return None
