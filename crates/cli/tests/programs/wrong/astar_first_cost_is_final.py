# This search records the first cost it finds for a node and never lowers it.
# fault: never-improved
def search(problem):
    g = {problem.start: 0}
    paths = {problem.start: [problem.start]}
    openList = [problem.start]
    while openList:
        cur = min(openList, key=lambda n: g[n] + problem.h(n))
        openList.remove(cur)
        if problem.is_goal(cur):
            return paths[cur]
        for n, c in problem.neighbors(cur):
            if n not in g:
                g[n] = g[cur] + c
                paths[n] = paths[cur] + [n]
                openList.append(n)
    return None
