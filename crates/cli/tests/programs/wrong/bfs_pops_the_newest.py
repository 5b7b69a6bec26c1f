# This search pops the newest entry of its deque, so it goes depth first.
# fault: wrong-end
from collections import deque

def search(problem):
    queue = deque([[problem.start]])
    seen = {problem.start}
    while queue:
        path = queue.pop()
        if problem.is_goal(path[-1]):
            return path
        for n, _ in problem.neighbours(path[-1]):
            if n not in seen:
                seen.add(n)
                queue.append(path + [n])
    return None
