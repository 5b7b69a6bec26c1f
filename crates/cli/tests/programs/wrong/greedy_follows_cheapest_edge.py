# This search takes greedy to mean the cheapest last edge instead of the lowest estimate.
# fault: last-edge-only
import bisect

def search(problem):
    options = [(0, [problem.start])]
    used = []
    while options:
        path = options.pop(0)[1]
        if path[-1] in used:
            continue
        used.append(path[-1])
        if problem.is_goal(path[-1]):
            return path
        for n, c in problem.neighbours(path[-1]):
            bisect.insort(options, (c, path + [n]))
