# This search lets the start get a parent, so tracing the path back can go on for ever.
# fault: other
def search(problem):
    parent = {}
    queue = [problem.start]
    while queue:
        node = queue.pop(0)
        if problem.is_goal(node):
            path = [node]
            while node in parent:
                node = parent[node]
                path = [node] + path
            return path
        for nb, cost in problem.neighbours(node):
            if nb not in parent:
                parent[nb] = node
                queue.append(nb)
    return None
