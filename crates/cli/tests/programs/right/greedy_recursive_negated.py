# This search recurses once for each expansion and takes the highest negated estimate.
import sys
sys.setrecursionlimit(5000)

def step(problem, scored, seen):
    if len(scored) == 0:
        return None
    pick = max(scored)
    scored.remove(pick)
    path = pick[1]
    if problem.is_goal(path[-1]):
        return path
    for n, c in problem.neighbors(path[-1]):
        if n not in seen:
            seen.add(n)
            scored.append((-problem.h(n), path + [n]))
    return step(problem, scored, seen)

def search(problem):
    return step(problem, [(0, [problem.start])], {problem.start})
