# This search keeps distances but picks the next node by its estimate instead.
# fault: no-g
def search(problem):
    table = {problem.start: (0, [problem.start])}
    done = set()
    while len(done) < len(table):
        u = min((n for n in table if n not in done), key=problem.h)
        done.add(u)
        d, path = table[u]
        if problem.is_goal(u):
            return path
        for v, w in problem.neighbours(u):
            if v not in table or d + w < table[v][0]:
                table[v] = (d + w, path + [v])
