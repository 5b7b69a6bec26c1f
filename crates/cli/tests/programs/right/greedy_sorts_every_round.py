# This search sorts its paths every round, so it asks for the same estimates many times.
def search(problem):
    paths = [[problem.start]]
    visited = []
    while paths:
        paths = sorted(paths, key=lambda p: problem.h(p[-1]))
        p, paths = p_and_rest(paths)
        if p[-1] in visited:
            continue
        visited.append(p[-1])
        if problem.is_goal(p[-1]):
            return p
        paths = [p + [x] for x, y in problem.neighbours(p[-1])] + paths
    return None

def p_and_rest(paths):
    return paths[0], paths[1:]
