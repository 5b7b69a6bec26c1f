# This search keeps a stack of iterators and tests for the goal before it descends.
def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    path = [problem.start]
    its = [iter(problem.neighbours(problem.start))]
    seen = {problem.start}
    while its:
        for node, _ in its[-1]:
            if node not in seen:
                seen.add(node)
                path.append(node)
                if problem.is_goal(node):
                    return path
                its.append(iter(problem.neighbours(node)))
                break
        else:
            its.pop()
            path.pop()
    return None
