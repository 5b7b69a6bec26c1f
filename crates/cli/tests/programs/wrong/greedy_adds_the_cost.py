# This search adds the cost so far to the estimate, so it is really A*.
# fault: other
def search(problem):
    entries, closed = [(0, [problem.start])], set()
    while entries:
        entries.sort(key=lambda e: e[0] + problem.h(e[1][-1]))
        g, path = entries.pop(0)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            entries += [(g + c, path + [n]) for n, c in problem.neighbours(path[-1])]
