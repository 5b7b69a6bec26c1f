# This search appends nodes as the recursion unwinds, so the goal comes first.
# fault: reversed-path
def search(problem):
    seen = set()

    def visit(u):
        seen.add(u)
        if problem.is_goal(u):
            return [u]
        for v, _ in problem.neighbours(u):
            if v not in seen:
                found = visit(v)
                if found:
                    found.append(u)
                    return found

    return visit(problem.start)
