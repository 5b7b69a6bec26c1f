# This search overwrites the parent of a waiting node, so its path can be too long.
# fault: other
from collections import deque

def search(problem):
    q, done, parent = deque([problem.start]), set(), {}
    while q:
        u = q.popleft()
        if u in done:
            continue
        done.add(u)
        if problem.is_goal(u):
            path = [u]
            while path[0] in parent:
                path.insert(0, parent[path[0]])
            return path
        for v, _ in problem.neighbours(u):
            if v not in done:
                parent[v] = u
                q.append(v)
    return None
