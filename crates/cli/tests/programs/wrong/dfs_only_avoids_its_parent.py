# This search only avoids the node it just left, so a longer cycle traps it.
# fault: no-memory
def search(problem):
    stack = [(problem.start, None)]
    while stack:
        item = stack.pop()
        node, back = item
        if problem.is_goal(node):
            path = []
            while item:
                path.append(item[0])
                item = item[1]
            return path[::-1]
        for n, _ in problem.neighbours(node):
            if back is None or n != back[0]:
                stack.append((n, item))
