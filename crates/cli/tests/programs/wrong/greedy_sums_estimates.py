# This search scores a path by the sum of all its estimates instead of the last one.
# fault: h-added-up
def search(problem):
    paths = [[problem.start]]
    seen = {problem.start}
    while paths:
        best = min(paths, key=lambda p: sum(problem.h(n) for n in p))
        paths.remove(best)
        if problem.is_goal(best[-1]):
            return best
        for n, _ in problem.neighbours(best[-1]):
            if n not in seen:
                seen.add(n)
                paths.append(best + [n])
    return None
