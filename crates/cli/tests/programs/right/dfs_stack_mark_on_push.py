# This search marks nodes when it pushes them, so no node is on the stack twice.
def search(problem):
    stack = [problem.start]
    prev = {problem.start: problem.start}
    while stack != []:
        cur = stack.pop()
        if problem.is_goal(cur):
            path = [cur]
            while path[0] != problem.start:
                path = [prev[path[0]]] + path
            return path
        for nxt, c in problem.neighbours(cur):
            if nxt not in prev:
                prev[nxt] = cur
                stack.append(nxt)
