# This search returns every node it visited instead of a path.
# fault: broken-path
def search(problem):
    visited = []
    queue = [problem.start]
    while len(queue) > 0:
        x = queue.pop(0)
        visited.append(x)
        if problem.is_goal(x):
            return visited
        for y in problem.neighbours(x):
            if y[0] not in visited and y[0] not in queue:
                queue.append(y[0])
    return None
